import { describe, expect, it } from "vitest";
import { chat, completion, key, messages, responses, rig } from "./rig.js";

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

  it("swaps the token for the key, and passes only listed headers each way", async () => {
    const { post, received, pass } = await rig((response) =>
      response
        .set({ "set-cookie": "a=b", "anthropic-organization-id": "org", "request-id": "r1" })
        .json({ usage: { input_tokens: 1, output_tokens: 1 } }),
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

describe("ways round the box and the meter", () => {
  const bodies = { "/chat/completions": chat, "/responses": responses, "/messages": messages };
  const search = { type: "web_search" };
  const added = { tool: { definition: { type: "web_fetch_20250910" } } };

  it.each([
    ["/chat/completions", "browser_search", { tools: [{ type: "browser_search" }] }],
    ["/chat/completions", "web_search_options", { web_search_options: {} }],
    ["/chat/completions", "plugins", { plugins: [{ id: "web" }] }],
    ["/chat/completions", "models", { models: ["openai/o3"] }],
    ["/chat/completions", "stream", { stream: "true" }],
    ["/responses", "web_search", { tools: [search] }],
    ["/responses", "mcp", { tools: [{ type: "namespace", tools: [{ type: "mcp" }] }] }],
    ["/responses", "web_search", { input: [{ type: "additional_tools", tools: [search] }] }],
    [
      "/responses",
      "shell",
      { tools: [{ type: "shell", environment: { type: "container_auto" } }] },
    ],
    ["/responses", "background", { background: true }],
    ["/responses", "anthropic speaks", { model: messages.model }],
    ["/messages", "code_execution", { tools: [{ type: "code_execution_20250825" }] }],
    ["/messages", "web_fetch", { messages: [{ role: "system", content: [added] }] }],
    ["/messages", "mcp_servers", { mcp_servers: [{ type: "url" }] }],
  ] as const)("%s refuses, and names %s", async (path, named, extra) => {
    const { post, calls, received } = await rig();
    expect((await post(path, { ...bodies[path], ...extra })).status).toBe(400);
    expect(calls).toMatchObject([{ outcome: "refused", reason: expect.stringContaining(named) }]);
    expect(received).toEqual([]);
  });

  it.each([
    ["/chat/completions", { tools: [{ type: "function" }, { type: "custom" }] }],
    ["/responses", { tools: [{ type: "shell" }, { type: "apply_patch" }], background: false }],
    ["/messages", { tools: [{ name: "web_search" }, { type: "bash_20250124" }], mcp_servers: [] }],
  ] as const)("%s passes the caller's own tools, without a dearer tier", async (path, extra) => {
    const { post, received } = await rig();
    const request = { ...bodies[path], ...extra };
    await post(path, { ...request, service_tier: "priority", speed: "fast", fallbacks: "default" });
    expect(received[0]?.body).toEqual(request);
  });

  it.each([
    [400, "{"],
    [400, "[]"],
    [400, ""],
    [413, JSON.stringify({ ...chat, user: "a".repeat(1000) })],
  ])("answers %i to a body that it cannot take", async (status, body) => {
    const { post, calls } = await rig(undefined, { limits: { requestBytes: 1000 } });
    expect((await post("/chat/completions", body)).status).toBe(status);
    expect(calls).toMatchObject([{ outcome: "refused" }]);
  });
});
