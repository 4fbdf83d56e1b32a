import { describe, expect, it } from "vitest";
import { chat, claude, completion, flashPath, key, menu, messages, rig } from "./rig.js";

describe("tokens and paths", () => {
  it("answers 401 to an unknown token, and to the provider's own key", async () => {
    const { post, received, calls } = await rig();
    for (const token of ["nope", key]) {
      const headers = { authorization: `Bearer ${token}` };
      expect((await post("/chat/completions", chat, { headers })).status).toBe(401);
    }
    expect([received, calls]).toEqual([[], []]);
  });

  it("serves only listed paths", async () => {
    const { post, received } = await rig();
    for (const path of ["/embeddings", "/files", "/messages/batches", "/responses/r/cancel"]) {
      const response = await post(path, chat);
      expect(response.status).toBe(404);
      expect(await response.text()).toContain("POST /v1/chat/completions");
    }
    expect(received).toEqual([]);
  });

  it.each([
    ["builder", ["/chat/completions", "/responses", "/messages", "gemini", "/models"]],
    ["bot", ["/chat/completions", "/responses", "/models"]],
    ["customer", ["/chat/completions"]],
    ["judge", ["/chat/completions"]],
  ] as const)("serves a %s only %j", async (seat, expected) => {
    const { gateway, post } = await rig();
    const { token } = gateway.grant({ seat, model: "openai/gpt-4o", menu, onCall() {} });
    const headers = { authorization: `Bearer ${token}` };
    const served: string[] = [];
    for (const name of ["/chat/completions", "/responses", "/messages", "gemini", "/models"]) {
      const path = name === "gemini" ? `${flashPath}:generateContent` : name;
      const get = name === "/models" ? { method: "GET", body: null } : {};
      if ((await post(path, chat, { headers, ...get })).status !== 404) served.push(name);
    }
    expect(served).toEqual(expected);
  });

  it("answers 404 to another method on a served path", async () => {
    const { post } = await rig();
    expect((await post("/chat/completions", chat, { method: "PUT" })).status).toBe(404);
    expect((await post("/models", chat)).status).toBe(404);
  });

  it("swaps the token for the key, and passes only listed headers each way", async () => {
    const { post, received, pass } = await rig(
      (response) =>
        response
          .set({ "set-cookie": "a=b", "anthropic-organization-id": "org", "request-id": "r1" })
          .json({ usage: { input_tokens: 1, output_tokens: 1 } }),
      claude,
    );
    const headers = { "anthropic-beta": "b1", cookie: "c=d", "anthropic-workspace-id": "w" };
    const response = await post("/messages?beta=true&other=1", messages, { headers });
    expect(received).toMatchObject([
      { url: "/v1/messages?beta=true", headers: { "x-api-key": key, "anthropic-beta": "b1" } },
    ]);
    expect(JSON.stringify(received)).not.toMatch(new RegExp(`${pass.token}|cookie|workspace`));
    expect(response.headers.get("request-id")).toBe("r1");
    expect([...response.headers.keys()].join()).not.toMatch(/cookie|organization/);
  });
});

describe("choice of model", () => {
  const menu = ["openai/gpt-4o", "local/gpt-4o", "local/qwen/qwen3"].map((model) => {
    return { model, input: 1, output: 1 };
  });

  it.each([
    ["local/gpt-4o", "local/gpt-4o", "gpt-4o"],
    ["qwen/qwen3", "local/qwen/qwen3", "qwen/qwen3"],
  ])("takes %s to mean %s", async (asked, model, sent) => {
    const { post, calls, received } = await rig(undefined, { menu });
    expect(await (await post("/chat/completions", { ...chat, model: asked })).json()).toEqual(
      completion,
    );
    expect(received[0]?.body).toEqual({ ...chat, model: sent });
    expect(calls).toMatchObject([{ model, outcome: "answered" }]);
  });

  it.each([
    ["gpt-4o", 'ambiguous model "gpt-4o". Choose from: openai/gpt-4o, local/gpt-4o'],
    ["gpt-4o:online", expect.stringContaining('unknown model "gpt-4o:online"')],
    ["o3", 'unknown model "o3". Choose from: openai/gpt-4o, local/gpt-4o, local/qwen/qwen3'],
  ])("refuses %s and lists the choices", async (model, message) => {
    const { post, calls, received } = await rig(undefined, { menu });
    const response = await post("/chat/completions", { ...chat, model });
    expect(await response.json()).toMatchObject({ error: { message } });
    expect(calls).toMatchObject([{ model, outcome: "refused", reason: message, charged: 0 }]);
    expect(received).toEqual([]);
  });

  it("holds a builder to its one model", async () => {
    const { post, calls } = await rig(undefined, { builder: "anthropic/claude-sonnet-5" });
    expect(await (await post("/messages", messages)).json()).toEqual({
      type: "error",
      error: {
        type: "invalid_request_error",
        message: expect.stringContaining("Choose from: anthropic/claude-sonnet-5"),
      },
    });
    expect(calls).toMatchObject([{ outcome: "refused", protocol: "anthropic-messages" }]);
  });
});

describe("the body", () => {
  it.each([
    [400, "{"],
    [400, "[]"],
    [400, ""],
    [400, JSON.stringify({ ...chat, stream: "true" })],
    [413, JSON.stringify({ ...chat, user: "a".repeat(1000) })],
  ])("answers %i to a body that it cannot take", async (status, body) => {
    const { post, calls } = await rig(undefined, { limits: { requestBytes: 1000 } });
    expect((await post("/chat/completions", body)).status).toBe(status);
    expect(calls).toMatchObject([{ outcome: "refused" }]);
  });
});
