import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Protocol, protocols } from "../../gateway/gateway-types.js";
import { testData } from "../support/needs.js";
import { dollars, rig, streamed, streaming } from "./rig.js";

const root = testData("provider-streams");

const framings: Record<Protocol, (line: string) => string> = {
  "openai-chat": (line) => `data: ${line}\n\n`,
  "openai-responses": named,
  "anthropic-messages": named,
  gemini: (line) => `data: ${line}\r\n\r\n`,
};

function named(line: string): string {
  return `event: ${JSON.parse(line).type}\ndata: ${line}\n\n`;
}

async function replay(folder: Protocol, name: string) {
  const file = readFileSync(join(root ?? "", folder, `${name}.jsonl`), "utf8");
  const lines = [
    ...file.split("\n").filter(Boolean),
    ...(folder === "openai-chat" ? ["[DONE]"] : []),
  ];
  const sent = lines.map(framings[folder]).join("");
  const { path, body, builder } = streamed[folder];
  const { post, calls } = await rig(
    async (response) => {
      const bytes = Buffer.from(sent);
      streaming(response);
      // Pieces that split lines and events.
      for (let at = 0; at < bytes.length; at += 97) {
        await new Promise((flushed) => response.write(bytes.subarray(at, at + 97), flushed));
      }
      response.end();
    },
    { builder },
  );
  const got = await (await post(path, body)).text();
  return { sent, got, call: calls[0] };
}

describe.skipIf(!root)("recorded streams", () => {
  it.each(protocols)("passes all of %s byte for byte", async (folder) => {
    const names = readdirSync(join(root ?? "", folder)).map((file) => file.replace(".jsonl", ""));
    expect(names.length).toBeGreaterThan(2);
    for (const name of names) {
      const { sent, got, call } = await replay(folder, name);
      expect(got, name).toBe(sent);
      const outcome = name === "openai-error.1" ? "provider-fault" : "answered";
      expect(call, name).toMatchObject({ outcome, estimated: false });
    }
  });

  it.each([
    ["openai-chat", "deepseek-tool-call", 19, 320, 0, 83],
    ["openai-chat", "xai-tool-call", 1, 290, 0, 222],
    ["openai-responses", "openai-phase.1", 4040, 3072, 0, 463],
    ["gemini", "google-text", 9, 0, 0, 208],
    ["openai-responses", "openai-error.1", 0, 0, 0, 0],
    ["anthropic-messages", "anthropic-code-execution-20260120-prompt-cache.1", 6, 6289, 3337, 198],
    ["anthropic-messages", "anthropic-message-delta-input-tokens", 61, 0, 0, 2],
  ] as const)("meters %s/%s", async (folder, name, input, cacheRead, cacheWrite, output) => {
    const { call } = await replay(folder, name);
    expect(call?.usage).toEqual({ input, cacheRead, cacheWrite, output });
  });

  it("takes xAI's word for what its call cost", async () => {
    const { call } = await replay("openai-chat", "xai-tool-call");
    expect(call?.spent).toEqual(dollars(0.00013305)); // 1 × 0.3 + 290 × 0.075 + 222 × 0.5
  });

  it("finds Gemini's tool call, which has no id", async () => {
    const { call } = await replay("gemini", "google-tool-call-gemini3");
    expect(call?.toolCalls).toEqual([
      { id: "", name: "weather", arguments: '{"location":"San Francisco"}' },
    ]);
  });

  it.each([
    ["openai-chat", "alibaba-tool-call", "weather", /^\{"location": "San Francisco"\}$/],
    ["openai-chat", "deepseek-tool-call", "weather", /^\{"location": "San Francisco"\}$/],
    ["openai-chat", "groq-tool-call", "weather", /^\{\}$/],
    ["openai-chat", "mistral-incremental-tool-call", "webSearchTool", /^\{"query": .*weather"\}$/],
    ["openai-responses", "openai-custom-tool.1", "write_sql", /^SELECT \* FROM users [^*]* 25$/],
    ["openai-responses", "openai-shell-tool.1", "shell", /^\{"commands":\["ls -a ~\/Desktop"\]/],
    ["openai-responses", "openai-apply-patch-tool.1", "apply_patch", /Milk.*checklist.md"\}$/],
    ["anthropic-messages", "anthropic-json-tool.2", "json", /^\{"elements": .*"sunny"\}\]\}$/],
    ["anthropic-messages", "anthropic-tool-no-args", "updateIssueList", /^\{\}$/],
  ] as const)("finds the tool call in %s/%s", async (folder, file, name, text) => {
    const { call } = await replay(folder, file);
    expect(call?.toolCalls).toEqual([
      { id: expect.stringMatching(/./), name, arguments: expect.stringMatching(text) },
    ]);
  });
});
