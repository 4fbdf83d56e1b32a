import { text as readText } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import type { Protocol } from "../../gateway/gateway-types.js";
import { flash, flashPath, gatewayTo, generate, listen, rig, signal, streamed } from "./rig.js";

/** What the provider gets and what is logged, when `extra` is added to a plain request. */
async function sealed(protocol: Protocol, extra: object) {
  const { builder, path, body } = streamed[protocol];
  const { post, received, calls, traffic } = await rig(undefined, { builder });
  await (await post(path, { ...body, ...extra })).text();
  const removed = (calls[0]?.removed ?? []).map(({ kind, what }) => `${kind} ${what}`);
  return { plain: body, sent: received[0]?.body, removed, call: calls[0], traffic };
}

const own = { type: "function", name: "ls" };
const ownInChat = { type: "function", function: { name: "ls" } };
const search = { type: "web_search" };
const functionDeclarations = [{ name: "ls", parameters: { properties: { file_url: {} } } }];
type Row = [protocol: Protocol, what: string, asked: object, left: object, removed: string[]];

describe("tools and fields that act at the provider", () => {
  const builtIn = { type: "builtin_function", function: { name: "$web_search" } };
  const serverTools = [
    { type: "web_search_20250305", name: "web_search" },
    { type: "tool_search_tool_regex_20251119", name: "find" },
  ];
  const thinking_config = { thinking_level: "low" };

  it.each<Row>([
    [
      "openai-chat",
      "the only tool, and all that needs one",
      { tools: [{ type: "new_kind" }], tool_choice: "required", parallel_tool_calls: true },
      {},
      ["tool new_kind"],
    ],
    [
      "openai-chat",
      "a tool and the choice of it",
      { tools: [builtIn, ownInChat], tool_choice: { ...builtIn, type: "function" } },
      { tools: [ownInChat] },
      ["tool builtin_function"],
    ],
    [
      "openai-chat",
      "switches, routing, dearer tiers and what it does not know",
      {
        web_search_options: {},
        plugins: [{}],
        provider: {},
        service_tier: "priority",
        Tools: [{}],
      },
      {},
      ["web_search_options", "plugins", "provider", "service_tier", "Tools"].map(
        (it) => `field ${it}`,
      ),
    ],
    [
      "openai-chat",
      "Google's stored context",
      { extra_body: { google: { cached_content: "c", thinking_config } } },
      { extra_body: { google: { thinking_config } } },
      ["field cached_content"],
    ],
    [
      "openai-responses",
      "a tool, the choice of it and its results",
      {
        tools: [search, own],
        tool_choice: search,
        include: ["web_search_call.results", "reasoning.encrypted_content"],
      },
      { tools: [own], include: ["reasoning.encrypted_content"] },
      ["tool web_search"],
    ],
    [
      "openai-responses",
      "a hosted shell, from the list of allowed tools too",
      {
        tools: [{ type: "shell", environment: { type: "container_auto" } }, own],
        tool_choice: { type: "allowed_tools", tools: [{ type: "shell" }, own] },
        background: true,
      },
      { tools: [own], tool_choice: { type: "allowed_tools", tools: [own] } },
      ["field background", "tool shell"],
    ],
    [
      "openai-responses",
      "tools inside a namespace and inside the input",
      {
        tools: [{ type: "namespace", tools: [{ type: "mcp" }] }],
        tool_choice: "auto",
        input: [{ type: "additional_tools", tools: [search, own] }],
      },
      { tool_choice: "auto", input: [{ type: "additional_tools", tools: [own] }] },
      ["tool web_search", "tool mcp"],
    ],
    [
      "anthropic-messages",
      "server tools, and frees the tool that hung on them",
      {
        tools: [...serverTools, { name: "ls", defer_loading: true, allowed_callers: ["code"] }],
        tool_choice: { type: "tool", name: "web_search" },
        mcp_servers: [{ type: "url" }],
      },
      { tools: [{ name: "ls" }] },
      ["field mcp_servers", ...serverTools.map(({ type }) => `tool ${type}`)],
    ],
    [
      "anthropic-messages",
      "a tool that is added in mid-conversation",
      {
        messages: [{ content: [{ type: "tool_addition", tool: { definition: serverTools[0] } }] }],
      },
      { messages: [{ content: [{ type: "text", text: expect.stringContaining("removed") }] }] },
      ["tool web_search_20250305"],
    ],
    [
      "gemini",
      "Google's tools from beside the caller's",
      { tools: [{ functionDeclarations, googleSearch: {} }, { urlContext: {} }] },
      { tools: [{ functionDeclarations }] },
      ["tool googleSearch", "tool urlContext"],
    ],
    [
      "gemini",
      "a lone tool in snake case",
      { tools: { code_execution: {} }, tool_config: { function_calling_config: { mode: "ANY" } } },
      {},
      ["tool codeExecution"],
    ],
  ])("%s: removes %s", async (protocol, _what, asked, left, expected) => {
    const { plain, sent, removed, traffic } = await sealed(protocol, asked);
    expect(sent).toEqual({ ...plain, ...left });
    expect(removed).toEqual(expected);
    expect(traffic[0]?.request).toEqual({ ...plain, ...asked });
  });

  it.each<[Protocol, object]>([
    ["openai-chat", { tools: [ownInChat, { type: "custom" }], tool_choice: ownInChat, n: 1 }],
    ["openai-responses", { tools: [{ type: "shell" }, own], tool_choice: { type: "shell" } }],
    [
      "anthropic-messages",
      {
        tools: [{ name: "web_search", defer_loading: true }, { type: "bash_20250124" }],
        tool_choice: { type: "tool", name: "web_search" },
      },
    ],
    [
      "gemini",
      { tools: [{ functionDeclarations }], toolConfig: { functionCallingConfig: { mode: "ANY" } } },
    ],
  ])("%s: passes the caller's own tools as they are", async (protocol, extra) => {
    const { plain, sent, removed } = await sealed(protocol, extra);
    expect([sent, removed]).toEqual([{ ...plain, ...extra }, []]);
  });

  it.each([
    [
      '{"contents": [{"parts": {"fileData": {"fileUri": "a"}}, "parts" : {"text": "\\": "}}]}',
      false,
    ],
    ['{"contents": [{"a\\\\": 1, "a\\\\": 2}]}', false],
    ['{"contents": [{"parts": {"text": "→ \\": "}, "a\\\\" : 1.0}]}', true],
  ])("sends the bytes %s as they are, unless they repeat a name: %s", async (body, asTheyAre) => {
    const got = signal<string>();
    const origin = await listen(async (request, response) => {
      got.fire(await readText(request));
      response.end();
    });
    await (await gatewayTo(origin, flash)).post(`${flashPath}:generateContent`, body);
    expect(await got.fired).toBe(asTheyAre ? body : JSON.stringify(JSON.parse(body)));
  });

  it("seals the request that countTokens is given", async () => {
    const { post, received } = await rig(undefined, flash);
    const inner = { ...generate, model: "models/another", tools: [{ urlContext: {} }] };
    await post(`${flashPath}:countTokens`, { generateContentRequest: inner });
    expect(received[0]?.body).toEqual({
      generateContentRequest: { ...generate, model: "models/gemini-2.5-flash" },
    });
  });

  it.each<[Protocol, string, object]>([
    ["openai-chat", "models", { models: ["openai/o3"] }],
    ["openai-chat", '"n"', { n: 2 }],
    ["openai-responses", "previous_response_id", { previous_response_id: "r" }],
    ["openai-responses", "prompt", { prompt: { id: "p" } }],
    ["openai-responses", "item_reference", { input: [{ id: "msg_1" }] }],
    ["anthropic-messages", "thread", { thread: { type: "create" } }],
    ["gemini", "cachedContent", { cached_content: "cachedContents/c" }],
    ["gemini", "candidateCount", { generation_config: { candidate_count: 8 } }],
  ])("%s: refuses %s", async (protocol, named, extra) => {
    const { sent, call } = await sealed(protocol, extra);
    expect(call).toMatchObject({ outcome: "refused", reason: expect.stringContaining(named) });
    expect(sent).toBeUndefined();
  });
});

describe("links that a provider would download", () => {
  const url = "https://files.test/a";
  const inline = "data:image/png;base64,AAAA";
  const text = expect.stringContaining("linked file was removed");
  const image = { type: "image", source: { type: "url", url } };

  const inChat = (part: object) => ({ messages: [{ role: "tool", content: [part] }] });
  const inInput = (part: object) => ({ input: [{ role: "user", content: [part] }] });
  const inOutput = (part: object) => ({
    input: [{ type: "function_call_output", output: [part] }],
  });
  const inResult = (part: object) => inChat({ type: "tool_result", content: [part] });
  const inDocument = (part: object) => inChat({ source: { type: "content", content: [part] } });
  const inContents = (part: object) => ({ contents: [{ parts: [part] }] });
  const inLoneContent = (parts: object) => ({ systemInstruction: { parts } });

  const notes = {
    "openai-chat": { type: "text", text },
    "openai-responses": { type: "input_text", text },
    "anthropic-messages": { type: "text", text },
    gemini: { text },
  };
  type Place = [protocol: Protocol, part: object, place: (part: object) => object];

  it.each<Place>([
    ["openai-chat", { type: "image_url", image_url: { url } }, inChat],
    ["openai-chat", { type: "image_url", image_url: url }, inChat],
    ["openai-chat", { type: "video_url", video_url: { url } }, inChat],
    ["openai-chat", { type: "video", video: [inline, url] }, inChat],
    ["openai-chat", { type: "input_audio", input_audio: { data: url } }, inChat],
    ["openai-chat", { type: "file", file: { file_data: url } }, inChat],
    ["openai-responses", { type: "input_file", file_url: url }, inInput],
    ["openai-responses", { type: "input_image", image_url: url }, inOutput],
    ["anthropic-messages", { ...image, type: "document" }, inChat],
    ["anthropic-messages", image, inResult],
    ["anthropic-messages", image, inDocument],
    ["gemini", { fileData: { fileUri: url } }, inContents],
    ["gemini", { file_data: { file_uri: url } }, inLoneContent],
  ])("%s: puts a note in place of %j", async (protocol, part, place) => {
    const { plain, sent, removed } = await sealed(protocol, place(part));
    expect(sent).toEqual({ ...plain, ...place(notes[protocol]) });
    expect(removed).toEqual([`url ${url}`]);
  });

  it("gemini: takes a link out of a function's result", async () => {
    const result = { name: "ls", response: { output: "a" } };
    const parts = [{ fileData: { fileUri: url } }];
    const { sent } = await sealed(
      "gemini",
      inContents({ function_response: { ...result, parts } }),
    );
    const response = { output: "a", removed: text };
    expect(sent).toEqual(inContents({ functionResponse: { ...result, parts: [], response } }));
  });

  it.each<Place>([
    ["openai-chat", { type: "text", text: url }, inChat],
    ["openai-chat", { type: "image_url", image_url: { url: inline } }, inChat],
    ["openai-responses", { type: "input_file", file_data: inline }, inOutput],
    ["openai-responses", { type: "output_text", text: "a", annotations: [{ url }] }, inInput],
    ["anthropic-messages", { type: "tool_use", input: { url } }, inChat],
    ["anthropic-messages", { type: "document", source: { type: "text", data: url } }, inResult],
    ["anthropic-messages", { type: "image", source: { type: "base64", data: "AAAA" } }, inResult],
    ["gemini", { functionCall: { args: { file_url: url } } }, inContents],
    ["gemini", { functionResponse: { response: { image_url: url } } }, inContents],
  ])("%s: leaves %j alone", async (protocol, part, place) => {
    const { plain, sent, removed } = await sealed(protocol, place(part));
    expect([sent, removed]).toEqual([{ ...plain, ...place(part) }, []]);
  });
});
