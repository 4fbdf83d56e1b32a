import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BuildLog } from "../../../desk/build-log.js";
import { type Protocol, protocols } from "../../../gateway/gateway-types.js";
import { delta, rig, streamed, streaming } from "../../gateway/rig.js";
import { testData } from "../../support/needs.js";
import { sse } from "../../support/scripted-model-replies.js";
import { dialects, type Said } from "./dialects.js";
import { exported, outline } from "./logged.js";

const hello = [{ user: "Hi" }];

/** Sends each history through the real gateway, to a provider that streams the events beside it. */
async function through(protocol: Protocol, ...turns: [Said[], (object | string)[]][]) {
  const { path, body, builder } = streamed[protocol];
  let events: (object | string)[] = [];
  const { post, calls, traffic } = await rig((to) => streaming(to).end(sse(...events)), {
    builder,
  });
  for (const [history, answer] of turns) {
    events = answer;
    const asked = dialects[protocol]({ system: "", tools: ["bash"], history });
    await (await post(path, { ...body, ...asked })).text();
  }
  const log = new BuildLog();
  for (const [index, call] of calls.entries()) log.addModelCall(call, traffic[index]);
  return exported(log);
}

const ls = { id: "call_1", name: "bash", input: { command: "ls" } };
const afterLs = [...hello, { text: "Looking.", calls: [ls] }, { result: "bot", of: ls }];
const lookedOnce = ["user: Hi", "agent: Looking.[ls > bot]", "agent: Done."];

function message(usage: object, ...blocks: [start: object, ...deltas: object[]][]) {
  return [
    { type: "message_start", message: { content: [], usage: { ...usage, output_tokens: 1 } } },
    ...blocks.flatMap(([content_block, ...deltas], index) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
    { type: "message_stop" },
  ];
}
const textBlock = (text: string) => [
  { type: "text", text: "" },
  { type: "text_delta", text },
];

it("pitfall 17: counts a message's usage once, however many blocks and histories hold it", async () => {
  const usage = { input_tokens: 3, cache_read_input_tokens: 1000, output_tokens: 50 };
  const thinking = [{ type: "thinking" }, { type: "thinking_delta", thinking: "Hm." }];
  const { steps, final_metrics } = await through(
    "anthropic-messages",
    [hello, message(usage, thinking, textBlock("Looking."), [{ type: "tool_use", ...ls }])],
    [afterLs, message({ input_tokens: 20, output_tokens: 2 }, textBlock("Done."))],
  );
  expect(outline({ steps })).toEqual(lookedOnce);
  expect(steps.map(({ metrics }) => metrics?.prompt_tokens)).toEqual([undefined, 1003, 20]);
  expect(final_metrics).toMatchObject({ total_prompt_tokens: 1023, total_completion_tokens: 52 });
  // 23 × $3/M + 1,000 × $0.30/M + 52 × $15/M.
  expect(final_metrics.total_cost_usd).toBeCloseTo(0.001149, 9);
});

it("pitfall 25: logs the arguments that come with a tool's name in one chunk, after text", async () => {
  const called = { name: "bash", arguments: '{"command": "ls"}' };
  const tool_calls = [{ index: 0, id: ls.id, function: called }];
  const chunk = { choices: [{ index: 0, delta: { tool_calls }, finish_reason: "tool_calls" }] };
  const trajectory = await through(
    "openai-chat",
    [hello, [delta("Looking."), chunk, "[DONE]"]],
    [afterLs, [delta("Done.", "stop"), "[DONE]"]],
  );
  expect(outline(trajectory)).toEqual(lookedOnce);
});

it("pitfall 26: logs a Responses call whose first delta comes before its item", async () => {
  const item = { type: "function_call", id: "fc_1", call_id: ls.id, name: "bash", arguments: "" };
  const whole = { ...item, arguments: '{"command":"ls"}' };
  const piece = (type: string, item_id: string, delta: string) => {
    return { type: `response.${type}.delta`, item_id, delta };
  };
  const completed = { type: "response.completed", response: { output: [] } };
  const first = [
    piece("output_text", "msg_1", "Looking."),
    piece("function_call_arguments", "fc_1", '{"command"'),
    { type: "response.output_item.added", item },
    piece("function_call_arguments", "fc_1", ':"ls"}'),
    { type: "response.output_item.done", item: whole },
    completed,
  ];
  const second = [piece("output_text", "msg_2", "Done."), completed];
  const trajectory = await through("openai-responses", [hello, first], [afterLs, second]);
  expect(outline(trajectory)).toEqual(lookedOnce);
});

const geminiChunk = (text: string, finishReason?: string) => {
  return { candidates: [{ content: { parts: [{ text }] }, finishReason }] };
};
const responsesDelta = (delta: string) => ({ type: "response.output_text.delta", delta });

it.each([
  ["openai-chat", [delta("Look")], [delta("Done.", "stop"), "[DONE]"]],
  [
    "openai-responses",
    [responsesDelta("Look")],
    [responsesDelta("Done."), { type: "response.completed", response: {} }],
  ],
  [
    "anthropic-messages",
    message({ input_tokens: 9 }, textBlock("Look")).slice(0, 3),
    message({ input_tokens: 9 }, textBlock("Done.")),
  ],
  ["gemini", [geminiChunk("Look")], [geminiChunk("Done.", "STOP")]],
])(
  "pitfall 27: logs a stream of %s that broke off as failed, and its retry",
  async (protocol, broken, whole) => {
    const { steps } = await through(protocol, [hello, broken], [hello, whole]);
    expect(outline({ steps })).toEqual(["user: Hi", "agent: Look", "agent: Done."]);
    expect(steps.slice(1).map(({ extra }) => extra)).toMatchObject([
      { outcome: "provider-fault", reason: expect.any(String) },
      { outcome: "answered", repeats: 1 },
    ]);
    expect(steps[1].metrics.completion_tokens).toBeGreaterThan(0);
  },
);

it("logs a request that leans on a history at the provider as refused", async () => {
  const { path, body, builder } = streamed["openai-responses"];
  const { post, calls, traffic } = await rig(undefined, { builder });
  await post(path, { ...body, previous_response_id: "resp_1" });
  const log = new BuildLog();
  log.addModelCall(calls[0], traffic[0]);
  const extra = { outcome: "refused", reason: expect.stringContaining("previous_response_id") };
  expect(exported(log).steps).toMatchObject([{ extra }]);
});

const root = testData("provider-streams");
const weather = { weather: { location: "San Francisco" } };
const strawberry = /^There are \*\*3\*\* "r"s in strawberry\.\s+st\S+y$/i;
const sum = (a: number, b: number, op: string) => ({ calculator: { a, b, op } });

/** For each recording: its text, its reasoning, and its tool calls. */
const recordings: Record<string, [RegExp, RegExp, ...object[]]> = {
  "anthropic-clear-thinking.1": [/^925 ÷ 5 = 185$/, /^The previous result.* = 185$/s],
  "anthropic-code-execution-20260120-prompt-cache.1": [/^The sum of .* \*\*650\*\*\.$/, /^$/],
  "anthropic-json-tool.2": [
    /^I'll invoke.*tool\.$/,
    /^$/,
    { json: { elements: [{ temperature: 58 }] } },
  ],
  "anthropic-message-delta-input-tokens": [/^pong$/, /^$/],
  "anthropic-refusal": [/^$/, /^$/],
  "anthropic-text": [/^Hello! .* help you with\?$/, /^$/],
  "anthropic-tool-no-args": [/^I'll update .* for you\.$/, /^$/, { updateIssueList: {} }],
  "google-reasoning-gemini3": [strawberry, /^$/],
  "google-text": [strawberry, /^$/],
  "google-tool-call-gemini3": [/^$/, /^$/, weather],
  "alibaba-tool-call": [/^$/, /^$/, weather],
  "azure-model-router.1": [/^Capital of Denmark\.$/, /^$/],
  "deepseek-tool-call": [/^$/, /^The user is asking .*Francisco"\.$/s, weather],
  "groq-tool-call": [/^$/, /^$/, { weather: {} }],
  "mistral-incremental-tool-call": [
    /^$/,
    /^$/,
    { webSearchTool: { query: "current Berlin weather" } },
  ],
  "mistral-reasoning": [/^2 \+ 2 = 4$/, /^The user is asking .*=4\.$/],
  "moonshotai-stream": [/^Hello!$/, /^Thinking aloud\. $/],
  "xai-tool-call": [/^$/, /^First, the user is$/, weather],
  "openai-apply-patch-tool.1": [
    /^$/,
    /^$/,
    { apply_patch: { diff: expect.stringMatching(/Coffee/) } },
  ],
  "openai-custom-tool.1": [
    /^$/,
    /^$/,
    { write_sql: { input: "SELECT * FROM users WHERE age > 25" } },
  ],
  "openai-error.1": [/^$/, /^$/],
  "openai-phase.1": [/^Got it.*Here are a few \*\*AI/s, /^$/],
  "openai-reasoning-encrypted-content.1": [
    /^The final result is \*\*570\*\*\.$/,
    /^\*\*Calculating.*final product\.$/s,
    sum(12, 7, "add"),
    sum(19, 3, "multiply"),
    sum(57, 10, "multiply"),
  ],
  "openai-shell-tool.1": [
    /^Here are the files.*test-server$/s,
    /^$/,
    { shell: { commands: ["ls -a ~/Desktop"] } },
  ],
};

describe.skipIf(!root)("the step of a recorded stream", () => {
  const files = protocols.flatMap((protocol) =>
    root ? readdirSync(join(root, protocol)).map((file) => [protocol, file]) : [],
  );

  it.each(files)("is right for %s/%s", async (protocol, file) => {
    const lines = readFileSync(join(root, protocol, file), "utf8")
      .split("\n")
      .filter(Boolean);
    const events = lines.map((line) => JSON.parse(line));
    const [text, reasoning, ...calls] = recordings[file.replace(".jsonl", "")];
    const { steps } = await through(protocol, [hello, events]);
    expect(steps.map(({ source }) => source)).toEqual(["user", "agent"]);
    const { message, reasoning_content = "", tool_calls = [], extra } = steps[1];
    expect(message).toMatch(text);
    expect(reasoning_content).toMatch(reasoning);
    expect(tool_calls.map((call) => ({ [call.function_name]: call.arguments }))).toMatchObject(
      calls,
    );
    expect(extra.outcome).toBe(file.includes("error") ? "provider-fault" : "answered");
  });
});
