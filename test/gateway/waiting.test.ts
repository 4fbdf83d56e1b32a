import type { Response } from "express";
import { describe, expect, it, vi } from "vitest";
import { chat, completion, rig, signal } from "./rig.js";

const menu = ["local/a", "local/b", "openai/c"].map((model) => ({ model, input: 1, output: 1 }));
const to = (model: string) => ["/chat/completions", { ...chat, model }] as const;
const until = (check: () => void) => vi.waitFor(check, 10_000);
const forEver = { wait: () => signal().fired };

describe("the limit on calls at once", () => {
  async function oneAtATime() {
    const open: Response[] = [];
    const made = await rig((response) => open.push(response), { menu, concurrency: 1 });
    const first = made.postAsAnother(...to("a"));
    await until(() => expect(open).toHaveLength(1));
    return { ...made, open, first };
  }

  it("queues a call to the same provider, and not one to another", async () => {
    const { post, postAsAnother, open, first, holdUps, received } = await oneAtATime();
    const rest = [post(...to("b")), postAsAnother(...to("c"))];
    await until(() => expect([open.length, holdUps.length]).toEqual([2, 1]));
    expect(holdUps).toEqual([{ since: expect.any(Number) }]);
    open[0]?.json(completion);
    await until(() => expect(open).toHaveLength(3));
    expect(holdUps[0]?.until).toBeDefined();
    for (const response of open.slice(1)) response.json(completion);
    await Promise.all([first, ...rest]);
    expect(received).toMatchObject(["a", "c", "b"].map((model) => ({ body: { model } })));
  });

  it("drops a queued call whose pass is revoked", async () => {
    const { post, open, first, holdUps, pass, calls } = await oneAtATime();
    const queued = post(...to("b"));
    await until(() => expect(holdUps).toHaveLength(1));
    const revoked = pass.revoke();
    expect((await queued).status).toBe(401);
    open[0]?.json(completion);
    await Promise.all([revoked, first]);
    expect([open.length, calls]).toMatchObject([1, [{ model: "local/a" }]]);
    expect(holdUps[0]?.until).toBeDefined();
  });

  it("drops a queued call whose caller hangs up, and takes the blame", async () => {
    const { post, open, first, holdUps, calls } = await oneAtATime();
    const impatient = new AbortController();
    const queued = post(...to("b"), { signal: impatient.signal });
    await until(() => expect(holdUps).toHaveLength(1));
    impatient.abort();
    await expect(queued).rejects.toThrow();
    await until(() => expect(calls).toMatchObject([{ outcome: "provider-fault", spent: 0 }]));
    open[0]?.json(completion);
    await first;
    expect(open).toHaveLength(1);
  });
});

it("cuts off a call that outlasts the patience of `revoke`, and still charges it", async () => {
  const { post, pass, calls, received } = await rig(() => {}, { menu });
  const response = post(...to("a"));
  await until(() => expect(received).toHaveLength(1));
  const patience = new AbortController();
  const revoked = pass.revoke(patience.signal);
  patience.abort();
  await Promise.all([revoked, response]);
  expect(calls).toMatchObject([{ outcome: "provider-fault", estimated: true }]);
  expect(calls[0]?.spent).toBeGreaterThan(0);
});

describe("a back-off", () => {
  it("takes the blame if the caller gives up on the attempt that follows it", async () => {
    const open: Response[] = [];
    const { post, calls } = await rig(
      (response, attempt) => (attempt === 1 ? response.sendStatus(429) : open.push(response)),
      { menu },
    );
    const impatient = new AbortController();
    const response = post(...to("a"), { signal: impatient.signal });
    await until(() => expect(open).toHaveLength(1));
    impatient.abort();
    await expect(response).rejects.toThrow();
    // By the time that another request has been through it, the gateway has seen the first one go.
    await post("/nowhere", {});
    open[0]?.json(completion);
    await until(() => expect(calls).toMatchObject([{ outcome: "provider-fault", spent: 0.0011 }]));
  });

  it("after a 429 holds up other calls to that model, and not those to another", async () => {
    const over = signal();
    const { post, holdUps, received } = await rig(
      (response, attempt) => (attempt === 1 ? response.sendStatus(429) : response.json(completion)),
      { menu, limits: { wait: () => over.fired } },
    );
    const held = [post(...to("a"))];
    await until(() => expect(holdUps).toHaveLength(1));
    held.push(post(...to("a")));
    await until(() => expect(holdUps).toHaveLength(2));
    expect((await post(...to("b"))).status).toBe(200);
    expect(received).toHaveLength(2);
    over.fire();
    expect(await Promise.all(held)).toMatchObject([{ status: 200 }, { status: 200 }]);
  });

  it("is not waited out by revoke", async () => {
    const { post, holdUps, pass, calls, received } = await rig((it) => it.sendStatus(503), {
      menu,
      limits: forEver,
    });
    const response = post(...to("a"));
    await until(() => expect(holdUps).toHaveLength(1));
    await pass.revoke();
    expect(calls).toMatchObject([
      { outcome: "provider-fault", reason: expect.stringMatching(/503/) },
    ]);
    expect([(await response).status, received.length]).toEqual([502, 1]);
  });

  it("ends when the caller hangs up", async () => {
    const { post, holdUps, calls, received } = await rig((it) => it.sendStatus(503), {
      menu,
      limits: forEver,
    });
    const impatient = new AbortController();
    const response = post(...to("a"), { signal: impatient.signal });
    await until(() => expect(holdUps).toHaveLength(1));
    impatient.abort();
    await expect(response).rejects.toThrow();
    await until(() => expect(calls).toMatchObject([{ outcome: "provider-fault" }]));
    expect(received).toHaveLength(1);
  });
});

describe("the time that a call is held up", () => {
  it("runs from the start of a failed attempt to the start of the good one", async () => {
    const arrivals: number[] = [];
    const { post, holdUps } = await rig((response, attempt) => {
      arrivals.push(performance.now());
      return attempt === 1 ? response.sendStatus(500) : response.json(completion);
    });
    await post("/chat/completions", chat);
    expect(holdUps).toHaveLength(1);
    const inOrder = [holdUps[0]?.since, arrivals[0], holdUps[0]?.until, arrivals[1]].map(Number);
    expect(inOrder.every((time, at) => time > (inOrder[at - 1] ?? 0))).toBe(true);
  });

  it.each([
    [200, 0],
    [400, 0],
    [401, 1],
    [503, 6],
  ])("after a %i is reported %i times, and is always over", async (status, times) => {
    const { post, holdUps } = await rig((response) => response.status(status).json(completion));
    await post("/chat/completions", chat);
    const over = { since: expect.any(Number), until: expect.any(Number) };
    expect(holdUps).toEqual(Array(times).fill(over));
  });
});
