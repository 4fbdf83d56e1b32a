import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { testData } from "../../support/needs.js";
import { bash, deltas, events, runLoop, sendsToResponses } from "./rig.js";

const root = testData("provider-streams");

function recorded(name: string) {
  const lines = readFileSync(join(root ?? "", `${name}.jsonl`), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

const echo = (word: string) => ({ name: "bash", arguments: `{"command":"echo ${word}"}` });

describe("what loop sends and hands back", () => {
  it("streams, and asks for an effort only if it was given one", async () => {
    const [asked] = (await runLoop([], { effort: "high" })).requests;
    expect(asked).toMatchObject({ model: "some-model", stream: true, reasoning_effort: "high" });
    expect(asked.messages[1]).toEqual({ role: "user", content: "The task." });
    expect((await runLoop([])).requests[0]).not.toHaveProperty("reasoning_effort");
  });

  it("joins the pieces of a signed block of reasoning, and keeps encrypted ones apart", async () => {
    const block = { type: "reasoning.text", format: "anthropic-claude-v1", index: 0 };
    const sealed = (data: string) => ({ type: "reasoning.encrypted", index: 0, data });
    const { messages } = await runLoop([
      deltas(
        { reasoning: "Let", reasoning_details: [{ ...block, text: "Let" }] },
        { reasoning: " me", reasoning_details: [{ ...block, text: " me" }] },
        { reasoning_details: [{ ...block, signature: "signed" }, sealed("a"), sealed("b")] },
        { tool_calls: [{ index: 0, id: "one", function: echo("1") }] },
      ),
    ]);
    expect(messages[2].reasoning_details).toEqual([
      { ...block, text: "Let me", signature: "signed" },
      sealed("a"),
      sealed("b"),
    ]);
  });

  it("tells Gemini's calls apart without an index or an id, and keeps its signature", async () => {
    const extra_content = { google: { thought_signature: "signed" } };
    const { messages, results } = await runLoop([
      deltas(
        { tool_calls: [{ id: "", function: echo("1") }] },
        { tool_calls: [{ extra_content }] },
        { tool_calls: [{ id: "", function: echo("2") }] },
      ),
      bash("echo 3"),
    ]);
    const [first, second] = messages[2].tool_calls;
    expect([first.extra_content, second.extra_content]).toEqual([extra_content, undefined]);
    expect(first.id).not.toBe(second.id);
    expect([messages[3].tool_call_id, messages[4].tool_call_id]).toEqual([first.id, second.id]);
    expect(results).toEqual(["1\n", "2\n", "3\n"]);
  });
});

describe.skipIf(!root)("loop on recorded streams", () => {
  it("reads each provider's tool call, and hands reasoning_content back whole", async () => {
    const names = ["deepseek", "alibaba", "groq", "xai", "mistral-incremental"];
    const streams = names.map((name) => recorded(`openai-chat/${name}-tool-call`));
    streams.push(recorded("openai-chat/mistral-reasoning"));
    const { messages } = await runLoop(streams.map((stream) => events(...stream, "[DONE]")));

    const replies = messages.filter(({ role }) => role === "assistant");
    const inputs = replies.map(({ tool_calls }) =>
      tool_calls?.map((call) => JSON.parse(call.function.arguments)),
    );
    const city = [{ location: "San Francisco" }];
    expect(inputs).toEqual([
      city,
      city,
      [{}],
      city,
      [{ query: "current Berlin weather" }],
      undefined,
    ]);
    const thoughts = streams[0].map(({ choices }) => choices[0].delta.reasoning_content ?? "");
    expect(replies[0].reasoning_content).toBe(thoughts.join(""));
    expect(replies[5].content).toBe("2 + 2 = 4");
  });

  it("moves to Responses when the provider says so, and hands encrypted reasoning back", async () => {
    const all = recorded("openai-responses/openai-reasoning-encrypted-content.1");
    const end = all.findIndex(({ type }) => type === "response.completed");
    const [reasoning, call] = all[end].response.output;
    const { requests } = await runLoop([sendsToResponses, events(...all.slice(0, end + 1))], {
      effort: "low",
    });
    expect(requests[2]).toMatchObject({
      url: "/v1/responses",
      reasoning: { effort: "low" },
      store: false,
      include: ["reasoning.encrypted_content"],
    });
    expect(requests[2].input.slice(2)).toMatchObject([
      { type: "reasoning", encrypted_content: reasoning.encrypted_content },
      { type: "function_call", call_id: call.call_id, arguments: call.arguments },
      { type: "function_call_output", call_id: call.call_id },
    ]);
  });
});
