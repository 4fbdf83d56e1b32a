import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { sse } from "../support/scripted-model-replies.js";
import { chat, completion, delta, key, listen, responses, rig, signal, streaming } from "./rig.js";

describe("retries", () => {
  it("outlasts a 429, a 529 and a lost connection, and charges once", async () => {
    const { post, calls, waits } = await rig(
      (response, attempt) => {
        if (attempt === 1) response.status(429).set("retry-after", "7").end();
        else if (attempt === 2) response.status(529).set("retry-after-ms", "250").end();
        else if (attempt === 3) response.destroy();
        else response.json(completion);
      },
      { limits: { acceptedAfterMs: Infinity } },
    );
    expect(await (await post("/chat/completions", chat)).json()).toEqual(completion);
    expect(waits).toEqual([7000, 250, expect.any(Number)]);
    expect(calls).toMatchObject([{ outcome: "answered", usage: { input: 1000, output: 100 } }]);
  });

  const quota = (quotaId: string) => ({
    code: 429,
    details: [{ violations: [{ quotaId }] }, { retryDelay: "17.5s" }],
  });

  it.each([
    ["Gemini's delay", 429, {}, quota("GenerateRequestsPerMinutePerProjectPerModel"), [17_500]],
    ["Gemini's daily quota", 429, {}, quota("GenerateRequestsPerDayPerProjectPerModel"), []],
    ["advice against a retry", 500, { "x-should-retry": "false" }, {}, []],
    ["advice for one", 400, { "x-should-retry": "true", "retry-after": "2" }, {}, [2000]],
    ["OpenRouter's reserved credit", 402, { "retry-after": "3" }, { code: 402 }, [3000]],
    ["OpenRouter's error inside a 200", 200, {}, { code: 502 }, [expect.any(Number)]],
  ])("heeds %s", async (_what, status, headers, error, expected) => {
    const { post, waits, calls } = await rig((response, attempt) =>
      attempt === 1
        ? response.status(status).set(headers).json({ error })
        : response.json(completion),
    );
    await post("/chat/completions", chat);
    expect(waits).toEqual(expected);
    expect(calls).toMatchObject([{ outcome: expected.length > 0 ? "answered" : "provider-fault" }]);
  });

  it("gives up after five retries, with doubling waits", async () => {
    const { post, calls, waits, received } = await rig((to) => to.status(503).send("<p>Down</p>"));
    expect((await post("/chat/completions", chat)).status).toBe(502);
    expect(received).toHaveLength(6);
    expect(waits.map((ms) => Math.floor(Math.log2(ms / 1000)))).toEqual([0, 1, 2, 3, 4]);
    expect(calls).toMatchObject([{ outcome: "provider-fault", charged: 0 }]);
  });

  it("counts nothing as spent when the connection is lost at once", async () => {
    const { post, calls } = await rig((to) => to.destroy(), {
      limits: { acceptedAfterMs: Infinity },
    });
    await post("/chat/completions", chat);
    const reason = "openai: the connection failed: socket hang up";
    expect(calls).toMatchObject([{ outcome: "provider-fault", reason, spent: 0 }]);
  });

  it("does not sit out a Retry-After of years", async () => {
    const { post, calls, waits } = await rig((response) =>
      response.status(429).set("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT").end(),
    );
    await post("/chat/completions", chat);
    expect(waits).toEqual([]);
    expect(calls).toMatchObject([{ outcome: "provider-fault" }]);
  });

  it("retries a stream that ends before its first byte", async () => {
    const whole = sse(delta("Hi", "stop"), "[DONE]");
    const { post } = await rig((to, attempt) => streaming(to).end(attempt === 1 ? "" : whole));
    expect(await (await post("/chat/completions", { ...chat, stream: true })).text()).toBe(whole);
  });
});

describe("whose fault it is", () => {
  it.each([
    [401, { error: { message: "Incorrect API key" } }],
    [403, { error: { message: "Not allowed" } }],
    [402, { error: { message: "Insufficient credits", code: 402 } }],
    [429, { error: { message: "Over quota", code: "insufficient_quota" } }],
    [400, { error: { message: "This organization has been disabled." } }],
    [429, { error: { message: "Request too large for gpt-4o in organization" } }],
    [400, { error: { message: "Your credit balance is too low to access the API." } }],
    [400, [{ error: { message: "API key not valid. Please pass a valid API key.", code: 400 } }]],
    [404, { error: { message: "model: claude-0", type: "not_found_error" } }],
    [200, { error: { message: "Insufficient credits", code: 402 } }],
    [200, { hello: "from some other server" }],
  ])("blames the provider, with no retry, for %i %j", async (status, body) => {
    const { post, calls, received } = await rig((response) => response.status(status).json(body));
    expect((await post("/chat/completions", chat)).status).toBe(502);
    expect(calls).toMatchObject([{ outcome: "provider-fault", charged: 0 }]);
    expect(received).toHaveLength(1);
  });

  it.each([
    [400, { error: { message: "Too long", code: "context_length_exceeded" } }],
    [400, { error: { message: "Unknown parameter: 'Your credit balance is too low'" } }],
    [404, { error: { message: "No endpoints found that support image input" } }],
    [403, { error: { message: "Flagged", metadata: { flagged_input: "Hi" } } }],
    [422, { detail: [] }],
  ])("blames the request, with no retry, for %i %j", async (status, body) => {
    const { post, calls, received } = await rig((response) => response.status(status).json(body));
    const response = await post("/chat/completions", chat);
    expect([response.status, await response.json()]).toEqual([status, body]);
    expect(calls).toMatchObject([{ outcome: "rejected", charged: 0 }]);
    expect(received).toHaveLength(1);
  });

  it("blames a bot for trying Responses where only chat is served", async () => {
    const { post, calls } = await rig((response) => response.sendStatus(404));
    await post("/responses", responses);
    expect(calls).toMatchObject([{ outcome: "rejected" }]);
  });

  it.each([
    ["context_length_exceeded", "rejected"],
    ["server_error", "provider-fault"],
  ])("takes %s inside a stream as %s", async (code, outcome) => {
    const events = sse({ type: "response.failed", response: { error: { code, message: "No" } } });
    const { post, calls } = await rig((response) => streaming(response).end(events));
    expect(await (await post("/responses", { ...responses, stream: true })).text()).toBe(events);
    expect(calls).toMatchObject([{ outcome }]);
  });
});

describe("context overflow", () => {
  it.each([
    [400, { code: "context_length_exceeded", message: "Your input is long." }],
    [400, { message: "prompt is too long: 213462 tokens > 200000 maximum" }],
    [400, { message: "The input token count (1196265) exceeds the maximum number of tokens" }],
    [400, { message: "Provider returned error", metadata: { raw: "maximum prompt length is 9" } }],
    [200, { code: 502, message: "This endpoint's maximum context length is 8192 tokens." }],
    [413, { message: "Payload Too Large" }],
    [500, { message: "the request exceeds the available context size, try increasing it" }],
  ])("pitfall 11: is the caller's fault, and nobody retries %i %j", async (status, error) => {
    const { url, pass, calls, received, holdUps } = await rig((response) =>
      response.status(status).json({ error }),
    );
    const { completions } = new OpenAI({ baseURL: `${url}/v1`, apiKey: pass.token }).chat;
    await expect(completions.create(chat)).rejects.toThrow(error.message);
    expect(calls).toMatchObject([{ outcome: "rejected", overflow: true, spent: 0 }]);
    expect([received.length, holdUps]).toEqual([1, []]);
  });

  it("is not read into a rate limit that speaks of tokens", async () => {
    const message = "Rate limit of 30,000 input tokens per minute. Reduce the prompt length.";
    const { post, calls } = await rig((response, attempt) =>
      attempt === 1 ? response.status(429).json({ error: { message } }) : response.json(completion),
    );
    await post("/chat/completions", chat);
    expect(calls).toMatchObject([{ outcome: "answered" }]);
  });
});

describe("a provider that never finishes", () => {
  it("is given up on when silent, so that revoke resolves", async () => {
    const arrived = signal();
    const { post, calls, pass, waits } = await rig(
      (response) => {
        streaming(response).flushHeaders();
        arrived.fire();
      },
      { limits: { silenceMs: 1000 } },
    );
    const response = post("/chat/completions", chat);
    await Promise.race([arrived.fired, response]);
    await pass.revoke();
    expect(calls).toMatchObject([
      { outcome: "provider-fault", reason: "openai: nothing came for 1 s" },
    ]);
    expect([(await response).status, waits]).toEqual([502, []]);
  });

  it.each([
    [{ attemptMs: 200 }, "took more than 0.2 s"],
    [{ answerBytes: 100 }, "is over 100 bytes"],
  ])("is cut off at %j though it keeps talking", async (limits, reason) => {
    const { post, calls } = await rig(
      (response) => {
        streaming(response);
        const timer = setInterval(() => response.write(": still here\n\n"), 5);
        response.on("close", () => clearInterval(timer));
      },
      { limits },
    );
    expect(await (await post("/chat/completions", chat)).text()).toContain(reason);
    expect(calls).toMatchObject([{ outcome: "provider-fault" }]);
  });
});

describe("the key", () => {
  it("does not follow a redirect", async () => {
    let visits = 0;
    const elsewhere = await listen((_request, response) => response.end(`${++visits}`));
    const { post, calls } = await rig((response) => response.redirect(307, elsewhere));
    const response = await post("/chat/completions", chat, { redirect: "manual" });
    expect([response.status, visits]).toEqual([502, 0]);
    expect(calls).toMatchObject([{ outcome: "provider-fault" }]);
  });

  const saying = (content: string) => ({ ...completion, choices: [{ message: { content } }] });

  it("is hidden in a good answer, even behind JSON's escapes", async () => {
    const escaped = JSON.stringify(saying(`It is ${key}.`)).replaceAll("-", "\\u002d");
    const { post, traffic } = await rig((response) => response.type("json").end(escaped));
    expect(await (await post("/chat/completions", chat)).json()).toEqual(saying("It is [key]."));
    expect(traffic).toMatchObject([{ text: "It is [key]." }]);
  });

  it.each([3, 14, 28])(
    "is cut short in a stream that spells it %i letters at a time",
    async (size) => {
      const pieces = key.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
      const events = sse(...pieces.map((piece) => delta(piece)), delta(" Bye", "stop"));
      const { post, traffic } = await rig((response) => streaming(response).end(events));
      const got = await (await post("/chat/completions", { ...chat, stream: true })).text();
      const said = [...got.matchAll(/"content":"(.*?)"/g)].map(([, piece]) => piece).join("");
      expect(said).toMatch(/^[\w-]{0,15}(\[key\])+ Bye$/);
      expect(traffic).toMatchObject([{ text: said }]);
    },
  );

  it.each([
    [key, 'const example = "sk-proj-...d8Wc";'],
    ["anything", "Is there anything else?"],
  ])("%s does not spoil the answer %j", async (key, content) => {
    const { post } = await rig((response) => response.json(saying(content)), { key });
    expect(await (await post("/chat/completions", chat)).json()).toEqual(saying(content));
  });

  const echoes = [
    key,
    "sk-proj-********d8Wc",
    "****d8Wc",
    "sk-...d8Wc.",
    "sk-proj-Zq7L",
    "sk-p…8Wc",
  ];
  const error = { message: `Bad key:\n${echoes.join(" or ")} Try again...` };

  it.each([401, 400, 200, "stream"])("is hidden when echoed in a %s", async (kind) => {
    const { post, calls } = await rig((response) => {
      if (typeof kind === "number") response.status(kind).json({ error });
      else streaming(response).end(sse(delta("Hi"), { error }));
    });
    const got = await (await post("/chat/completions", chat)).text();
    for (const text of [got, calls[0]?.reason]) {
      expect(text).toContain("[key] or [key] or [key] or [key] or [key] or [key] Try again...");
      expect(text).not.toMatch(/sk-|8Wc|Zq7/);
    }
  });
});
