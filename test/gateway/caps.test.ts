import type { Response } from "express";
import OpenAI from "openai";
import { describe, expect, it, vi } from "vitest";
import { SpendingCap } from "../../gateway/spending-cap.js";
import { Ledger } from "../../runner/ledger.js";
import { chat, completion, dollars, rig } from "./rig.js";

// With these, `completion` costs $1: 100 tokens at $10,000 a million, and input is free.
const priced = { builder: "local/m", prices: { "local/m": { input: 0, output: 10_000 } } };
const request = { ...chat, model: "m", max_tokens: 100 };

describe("spending caps", () => {
  it("charges every cap before the call is reported", async () => {
    const caps = [new SpendingCap("--max-cost", 10), new SpendingCap("--max-build-cost", 3)];
    const { gateway, post } = await rig(undefined, priced);
    const left: number[] = [];
    const onCall = () => left.push(...caps.map((cap) => cap.left));
    const { token } = gateway.grant({ seat: "judge", model: "local/m", caps, onCall });
    await post("/chat/completions", request, { headers: { authorization: `Bearer ${token}` } });
    expect(left).toEqual([9, 2]);
  });

  it("ends a call once a cap is used up, with an error that the SDK does not retry", async () => {
    const caps = [new SpendingCap("--max-cost", 10), new SpendingCap("--max-build-cost", 1.5)];
    const { url, pass, calls, received } = await rig(undefined, { ...priced, caps });
    const { completions } = new OpenAI({ baseURL: `${url}/v1`, apiKey: pass.token }).chat;
    await completions.create(request);
    await completions.create(request);
    await expect(completions.create(request)).rejects.toThrow(
      "400 the spending cap --max-build-cost",
    );
    expect(calls.map(({ outcome, spent }) => [outcome, spent])).toEqual([
      ["answered", 1],
      ["answered", 1],
      ["over-cap", 0],
    ]);
    expect(received).toHaveLength(2);
  });

  it("overshoots by less than one call when forty come at once", async () => {
    const open: Response[] = [];
    const caps = [new SpendingCap("--max-cost", 4.5)];
    const {
      postAsAnother: post,
      calls,
      holdUps,
    } = await rig((to) => open.push(to), { ...priced, caps });
    const all = Array.from({ length: 40 }, () => post("/chat/completions", request));
    await vi.waitFor(() => expect(open.length + holdUps.length).toBe(40), 10_000);
    for (const response of open) response.json(completion);
    await Promise.all(all);
    expect(open).toHaveLength(5);
    expect(calls.filter(({ outcome }) => outcome === "over-cap")).toHaveLength(35);
    expect(holdUps.filter(({ until }) => until === undefined)).toEqual([]);
  });

  it("holds a call up, and does not refuse it, while money may yet be left", async () => {
    const open: Response[] = [];
    const {
      postAsAnother: post,
      calls,
      holdUps,
    } = await rig((to, attempt) => (attempt === 1 ? open.push(to) : to.json(completion)), {
      ...priced,
      caps: [new SpendingCap("--max-cost", 5)],
    });
    const unlimited = { ...request, max_tokens: undefined };
    const both = [post("/chat/completions", unlimited), post("/chat/completions", unlimited)];
    await vi.waitFor(() => expect([open.length, holdUps.length]).toEqual([1, 1]), 10_000);
    open[0]?.json(completion);
    await Promise.all(both);
    expect(calls).toMatchObject([{ outcome: "answered" }, { outcome: "answered" }]);
  });

  it("gives no time back to a caller that queues behind a call of its own", async () => {
    const open: Response[] = [];
    const cap = new SpendingCap("--max-cost", 5);
    const queued = vi.spyOn(cap, "changed", "get");
    const { post, calls, holdUps } = await rig((to) => open.push(to), { ...priced, caps: [cap] });
    const greedy = { ...request, max_tokens: 1e9 };
    const first = post("/chat/completions", greedy);
    await vi.waitFor(() => expect(open).toHaveLength(1), 10_000);
    const impatient = new AbortController();
    const second = post("/chat/completions", greedy, { signal: impatient.signal });
    await vi.waitFor(() => expect(queued).toHaveBeenCalled(), 10_000);
    impatient.abort();
    await expect(second).rejects.toThrow();
    await post("/nowhere", {});
    open[0]?.json(completion);
    await first;
    expect([holdUps, calls.map(({ outcome }) => outcome)]).toEqual([[], ["answered"]]);
  });

  it("stops retrying once attempts that were billed have used the cap up", async () => {
    const billedFailure = { error: { message: "Overloaded", code: 503 }, usage: completion.usage };
    const caps = [new SpendingCap("--max-cost", 1.5)];
    const { post, calls } = await rig((to) => to.json(billedFailure), { ...priced, caps });
    await post("/chat/completions", request);
    const ledger = new Ledger();
    for (const call of calls) ledger.add("builder", call);
    expect([calls, ledger.spend.builder]).toMatchObject([[{ outcome: "over-cap" }], 2]);
  });

  it("does not retry a call after the money has run out", async () => {
    const cap = new SpendingCap("--max-cost", 5);
    const { post, calls, received } = await rig(
      (response) => {
        cap.charge(5);
        response.sendStatus(503);
      },
      { ...priced, caps: [cap] },
    );
    await post("/chat/completions", request);
    expect([calls, received.length]).toMatchObject([[{ outcome: "over-cap" }], 1]);
  });

  it("refuses a model with no known price", async () => {
    const caps = [new SpendingCap("--max-cost", 5)];
    const { post, calls, received } = await rig(undefined, { builder: "local/m", caps });
    expect((await post("/chat/completions", request)).status).toBe(400);
    const reason = expect.stringMatching(/local\/m has no known price.*--max-cost.*botyard.yaml/);
    expect([calls, received]).toMatchObject([[{ outcome: "refused", reason }], []]);
  });
});

describe("the order of prices", () => {
  const usage = { input: 1000, cacheRead: 2000, cacheWrite: 3000, output: 100 };
  const menu = ["openai/gpt-4o", "local/m"].map((model) => ({ model, input: 7, output: 70 }));

  it("takes the user's own first, with cached tokens at the input price unless stated", async () => {
    const prices = {
      "openai/gpt-4o": { input: 1, output: 10, cache_read: 0.5, cache_write: 2 },
      "local/a/b": { input: 1, output: 10 },
    };
    const { gateway, post, calls } = await rig(undefined, { prices, menu });
    expect(await gateway.priceOf("openai/gpt-4o", usage)).toEqual(dollars(0.009));
    expect(await gateway.priceOf("local/a/b", usage)).toEqual(dollars(0.007));
    await post("/chat/completions", chat);
    expect(calls).toMatchObject([{ spent: dollars(0.002), charged: dollars(0.014) }]);
  });

  it("takes the price list next, and the menu last", async () => {
    const { gateway, post, calls } = await rig(undefined, { menu });
    await post("/chat/completions", chat);
    await post("/chat/completions", request);
    expect(calls).toMatchObject([{ spent: dollars(0.0035) }, { spent: dollars(0.014) }]);
    expect(await gateway.priceOf("local/m", usage)).toBeNull();
  });
});
