import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import type { Response } from "express";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { type Protocol, protocols } from "../../gateway/gateway-types.js";
import { sse } from "../support/scripted-model-replies.js";
import { chat, delta, messages, responses, rig, signal, streamed, streaming } from "./rig.js";

const clients: Record<Protocol, (url: string, apiKey: string) => Promise<AsyncIterable<unknown>>> =
  {
    "openai-chat": (url, apiKey) =>
      new OpenAI({ baseURL: `${url}/v1`, apiKey }).chat.completions.create({
        ...chat,
        stream: true,
      }),
    "openai-responses": (url, apiKey) =>
      new OpenAI({ baseURL: `${url}/v1`, apiKey }).responses.create({ ...responses, stream: true }),
    "anthropic-messages": (baseURL, apiKey) =>
      new Anthropic({ baseURL, apiKey }).messages.create({ ...messages, stream: true }),
    gemini: (baseUrl, apiKey) =>
      new GoogleGenAI({ apiKey, httpOptions: { baseUrl } }).models.generateContentStream({
        model: "gemini-2.5-flash",
        contents: "Hi",
      }),
  };

it("pitfall 25: keeps a tool call that comes whole in one chunk, after text", async () => {
  const called = { name: "ls", arguments: '{"path":"."}' };
  const tool_calls = [{ index: 0, id: "c1", type: "function", function: called }];
  const events = [
    { choices: [{ index: 0, delta: { role: "assistant", content: "Looking." } }] },
    { choices: [{ index: 0, delta: { tool_calls }, finish_reason: "tool_calls" }] },
  ];
  const { url, pass, calls } = await rig((to) => streaming(to).end(sse(...events, "[DONE]")));
  const { completions } = new OpenAI({ baseURL: `${url}/v1`, apiKey: pass.token }).chat;
  const { message } = (await completions.stream(chat).finalChatCompletion()).choices[0] ?? {};
  expect(message).toMatchObject({ content: "Looking.", tool_calls: [{ function: called }] });
  expect(calls[0]?.toolCalls).toEqual([{ id: "c1", ...called }]);
});

it("pitfall 26: sends an item before its first delta, and ends with completed", async () => {
  const item = { type: "function_call", id: "i1", call_id: "c1", name: "ls", arguments: "" };
  const events = [
    { type: "response.created", response: { output: [] } },
    { type: "response.output_item.added", output_index: 0, item },
    { type: "response.function_call_arguments.delta", output_index: 0, item_id: "i1", delta: "{}" },
    { type: "response.completed", response: { output: [{ ...item, arguments: "{}" }] } },
  ];
  const itemSeen = signal();
  const { url, pass, calls } = await rig(async (response) => {
    streaming(response).write(sse(...events.slice(0, 2)));
    await itemSeen.fired;
    response.end(sse(...events.slice(2)));
  });
  const seen: unknown[] = [];
  for await (const event of await clients["openai-responses"](url, pass.token)) {
    if (seen.push(event) === 2) itemSeen.fire();
  }
  expect(seen).toEqual(events);
  expect(calls[0]?.toolCalls).toEqual([{ id: "c1", name: "ls", arguments: "{}" }]);
});

describe.each(protocols)("a stream in %s", (protocol) => {
  const { builder, path, body } = streamed[protocol];
  const first = {
    "openai-chat": delta("Hi"),
    "openai-responses": { type: "response.output_text.delta", delta: "Hi" },
    "anthropic-messages": { type: "content_block_delta", index: 0, delta: { text: "Hi" } },
    gemini: { candidates: [{ content: { parts: [{ text: "Hi" }] } }] },
  }[protocol];
  const overloaded = {
    "openai-chat": { error: { code: 502, message: "Overloaded" } },
    "openai-responses": { type: "error", error: { code: "server_error", message: "Overloaded" } },
    "anthropic-messages": {
      type: "error",
      error: { type: "overloaded_error", message: "Overloaded" },
    },
    gemini: { error: { code: 503, status: "UNAVAILABLE", message: "Overloaded" } },
  }[protocol];
  const raised = protocol === "gemini" ? "ApiError" : "APIError";
  const shapeless = { error: { message: "Overloaded" } };

  it.each<[string, (response: Response) => unknown]>([
    ["drops the connection", (to) => to.destroy()],
    ["stops in mid-event", (to) => to.end('data: {"half')],
    ["sends its own error", (to) => to.end(sse(overloaded))],
    ["sends an error in no protocol's shape", (to) => to.end(sse(shapeless))],
    ["sends an error outside any event", (to) => to.end(JSON.stringify(shapeless, null, 2))],
  ])("pitfall 27: fails in the SDK when the provider %s", async (_how, breakOff) => {
    const firstSeen = signal();
    const { url, pass, calls, received } = await rig(
      async (response) => {
        streaming(response).write(sse(first));
        await firstSeen.fired;
        breakOff(response);
      },
      { builder },
    );
    const seen: unknown[] = [];
    const read = async () => {
      for await (const event of await clients[protocol](url, pass.token)) {
        seen.push(event);
        firstSeen.fire();
      }
    };
    expect(await read().catch((error) => error.constructor.name)).toBe(raised);
    await pass.revoke();
    expect(seen[0]).toMatchObject(first);
    expect(calls).toMatchObject([
      { outcome: "provider-fault", estimated: true, usage: { output: 1 } },
    ]);
    expect(calls[0]?.spent).toBeGreaterThan(0);
    expect(received).toHaveLength(1);
  });

  it("is retried if its first event says that the provider is overloaded", async () => {
    const { post, received } = await rig(
      (to, attempt) => streaming(to).end(`: busy\n\n${sse(attempt === 1 ? overloaded : first)}`),
      { builder },
    );
    const got = await (await post(path, body)).text();
    expect(got).toContain(`: busy\n\n: busy\n\n${sse(first)}`);
    expect(got).not.toContain("Overloaded");
    expect(received).toHaveLength(2);
  });
});

it("pitfall 27: ends a broken Responses stream with response.failed, which Codex reads", async () => {
  const { post } = await rig((to) => streaming(to).end(sse({ type: "response.created" })));
  const got = await (await post("/responses", { ...responses, stream: true })).text();
  expect(got.match(/^event: .*/gm)?.at(-1)).toBe("event: response.failed");
});

it("tells of an error by an event when only comments have opened the stream", async () => {
  const { post } = await rig((to, attempt) =>
    attempt === 1 ? streaming(to).end(": busy\n\n") : to.sendStatus(401),
  );
  const got = await (await post("/chat/completions", { ...chat, stream: true })).text();
  expect(got).toMatch(/^: busy\n\ndata: \{"error":\{"message":"openai: HTTP 401.*\n\n$/);
});
