import type { Response } from "express";
import { describe, expect, it } from "vitest";
import { sse } from "../support/scripted-model-replies.js";
import {
  chat,
  claude,
  completion,
  delta,
  dollars,
  messages,
  responses,
  rig,
  signal,
  streaming,
} from "./rig.js";

const usageChunk = { choices: [], usage: completion.usage };

async function metered(path: string, request: object, answer: object, builder?: string) {
  const { post, calls } = await rig((response) => response.json(answer), { builder });
  await (await post(path, request)).text();
  return calls[0];
}

describe("the four buckets", () => {
  it("pitfall 13: prices a cache write once", async () => {
    const usage = { input_tokens: 3, cache_creation_input_tokens: 12_304, output_tokens: 550 };
    expect(await metered("/messages", messages, { usage }, claude.builder)).toMatchObject({
      usage: { input: 3, cacheRead: 0, cacheWrite: 12_304, output: 550 },
      spent: dollars(0.054399), // 3 × 3 + 12,304 × 3.75 + 550 × 15
    });
  });

  it("prices a write to the one-hour cache at its own rate", async () => {
    const cache_creation = { ephemeral_1h_input_tokens: 600 };
    const usage = { cache_creation_input_tokens: 1000, cache_creation, output_tokens: 10 };
    const call = await metered("/messages", messages, { usage }, claude.builder);
    expect(call?.spent).toEqual(dollars(0.00525)); // 400 × 3.75 + 600 × 6 + 10 × 15
  });

  it("pitfall 14: discounts cached tokens in what is spent, and not in what a bot is charged", async () => {
    const prompt_tokens_details = { cached_tokens: 1920 };
    const usage = { prompt_tokens: 2006, completion_tokens: 300, prompt_tokens_details };
    expect(await metered("/chat/completions", chat, { ...completion, usage })).toMatchObject({
      usage: { input: 86, cacheRead: 1920, cacheWrite: 0, output: 300 },
      spent: dollars(0.005615), // 86 × 2.5 + 1,920 × 1.25 + 300 × 10
      charged: dollars(0.007012), // 2,006 × 2 + 300 × 10
    });
  });

  it("pitfall 15: takes reasoning as part of output and cache writes as part of input", async () => {
    const usage = {
      input_tokens: 100,
      input_tokens_details: { cached_tokens: 30, cache_write_tokens: 50 },
      output_tokens: 10,
      output_tokens_details: { reasoning_tokens: 5 },
      total_tokens: 110,
    };
    const call = await metered("/responses", responses, { usage });
    expect(call?.usage).toEqual({ input: 20, cacheRead: 30, cacheWrite: 50, output: 10 });
  });

  it.each([
    ["the total", { total_tokens: 18_127 }],
    ["its size", { completion_tokens_details: { reasoning_tokens: 10_582 } }],
  ])("pitfall 16: bills reasoning on top of output where %s shows that", async (_by, sign) => {
    const usage = { prompt_tokens: 100, completion_tokens: 7445, ...sign };
    const call = await metered("/chat/completions", chat, { ...completion, usage });
    expect(call?.usage.output).toBe(18_027);
  });

  it("pitfall 17: counts a message once, though three events carry its usage", async () => {
    const usage = (output_tokens: number) => ({ input_tokens: 900, output_tokens });
    const events = sse(
      { type: "message_start", message: { id: "m1", usage: usage(1) } },
      { type: "message_delta", usage: usage(20) },
      { type: "message_delta", usage: usage(30) },
      { type: "message_stop" },
    );
    const { post, calls } = await rig((response) => streaming(response).end(events), claude);
    await (await post("/messages", { ...messages, stream: true })).text();
    expect(calls).toMatchObject([{ usage: { input: 900, output: 30 }, estimated: false }]);
  });

  it.each([
    [{ cost: 0.25, is_byok: false, cost_details: { upstream_inference_cost: 0.25 } }, 0.25],
    [{ cost: 0.01, is_byok: true, cost_details: { upstream_inference_cost: 0.2 } }, 0.21],
    [{ cost: 0 }, 0.0035],
  ])("takes a provider's %j to mean that $%d was spent", async (cost, spent) => {
    const usage = { ...completion.usage, ...cost };
    const call = await metered("/chat/completions", chat, { ...completion, usage });
    expect(call).toMatchObject({ spent: dollars(spent), charged: dollars(0.003) });
  });

  it("adds a compaction, which Anthropic bills beside the top-level counts", async () => {
    const turn = { input_tokens: 20, output_tokens: 5 };
    const compaction = { type: "compaction", input_tokens: 900, output_tokens: 70 };
    const usage = { ...turn, iterations: [compaction, { type: "message", ...turn }] };
    const call = await metered("/messages", messages, { usage }, claude.builder);
    expect(call?.usage).toMatchObject({ input: 920, output: 75 });
  });

  it("charges a builder nothing, and still reports what it spent", async () => {
    const call = await metered("/chat/completions", chat, completion, "openai/gpt-4o");
    expect(call).toMatchObject({ charged: 0, spent: dollars(0.0035) }); // 1,000 × 2.5 + 100 × 10
  });

  it.each(["local/gpt-4o", "openai/unheard-of"])("knows no list price for %s", async (model) => {
    const call = await metered("/chat/completions", { ...chat, model }, completion, model);
    expect(call).toMatchObject({ outcome: "answered", spent: null });
  });
});

describe("no free tokens", () => {
  it("asks for usage behind the back of a caller that did not", async () => {
    const { post, calls, received } = await rig((response) =>
      streaming(response).end(sse(delta("Hi", "stop"), usageChunk, "[DONE]")),
    );
    const request = { ...chat, stream: true, stream_options: { include_usage: false } };
    const got = await (await post("/chat/completions", request)).text();
    expect(received[0]?.body).toMatchObject({ stream_options: { include_usage: true } });
    expect(got).toBe(sse(delta("Hi", "stop"), "[DONE]"));
    expect(calls).toMatchObject([{ charged: dollars(0.003), estimated: false }]);
  });

  it("keeps reading after the caller hangs up, and revoke waits for it", async () => {
    const resume = signal();
    const { post, calls, pass } = await rig(async (response) => {
      streaming(response).write(sse(delta("Hi")));
      await resume.fired;
      response.end(sse(delta(" there", "stop"), usageChunk, "[DONE]"));
    });
    await (await post("/chat/completions", { ...chat, stream: true })).body?.cancel();
    const revoked = pass.revoke();
    expect((await post("/chat/completions", chat)).status).toBe(401);
    resume.fire();
    await revoked;
    expect(calls).toMatchObject([{ outcome: "answered", charged: dollars(0.003) }]);
  });

  it.each([
    ["no usage", undefined],
    ["zeros", { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 }],
  ])("estimates when the provider reports %s", async (_what, usage) => {
    // The request is 62 bytes and the answer 5, at four bytes a token.
    expect(await metered("/chat/completions", chat, { ...completion, usage })).toMatchObject({
      usage: { input: 16, output: 2 },
      estimated: true,
      charged: dollars(0.000052),
    });
  });

  it("estimates the input of a call that timed out", async () => {
    const { post, calls } = await rig(() => undefined, { limits: { silenceMs: 50 } });
    await post("/chat/completions", chat);
    expect(calls).toMatchObject([
      { outcome: "provider-fault", usage: { input: 16 }, estimated: true, spent: dollars(0.00004) },
    ]);
  });

  it.each<[string, (response: Response) => unknown]>([
    ["before its head", (to) => to.destroy()],
    ["in its body", (to) => to.type("json").write("{", () => to.destroy())],
  ])(
    "counts an answer that was lost %s as spent, but does not charge the bot",
    async (_at, lose) => {
      const { post, calls } = await rig(
        (response, attempt) => (attempt === 1 ? lose(response) : response.json(completion)),
        { limits: { acceptedAfterMs: 0 } },
      );
      await post("/chat/completions", chat);
      const spent = dollars(0.00354); // (16 + 1,000) × 2.5 + 100 × 10
      expect(calls).toMatchObject([
        { usage: { input: 1016 }, estimated: true, spent, charged: dollars(0.003) },
      ]);
    },
  );

  it("estimates the output of a stream that broke off", async () => {
    const start = { usage: { input_tokens: 50, output_tokens: 1 } };
    const events = sse(
      { type: "message_start", message: start },
      { type: "content_block_delta", index: 0, delta: { text: "a".repeat(400) } },
    );
    const { post, calls } = await rig((response) => streaming(response).end(events), claude);
    await (await post("/messages", { ...messages, stream: true })).text();
    expect(calls).toMatchObject([{ usage: { input: 50, output: 100 }, estimated: true }]);
  });
});

describe("tool calls", () => {
  const piece = (call: object) => ({ choices: [{ delta: { tool_calls: [call] } }] });
  const expected = [
    { name: "a", arguments: "{1}" },
    { name: "b", arguments: "{2}" },
  ];

  it.each([
    [
      "interleaved",
      piece({ index: 0, id: "x", function: { name: "a", arguments: "{" } }),
      piece({ index: 1, id: "y", custom: { name: "b", input: "{2}" } }),
      piece({ index: 0, function: { arguments: "1}" } }),
    ],
    [
      "without an index",
      delta("First some text."),
      piece({ id: "x", function: { name: "a", arguments: "{1}" } }),
      piece({ id: "y", function: { name: "b", arguments: "{2}" } }),
    ],
  ])("tells parallel calls apart when they come %s", async (_how, ...events) => {
    const { post, calls } = await rig((to) => streaming(to).end(sse(...events, "[DONE]")));
    await (await post("/chat/completions", { ...chat, stream: true })).text();
    expect(calls[0]?.toolCalls).toMatchObject(expected);
  });
});
