import { describe, expect, it } from "vitest";
import type { MenuEntry } from "../../gateway/gateway-types.js";
import { rig } from "./rig.js";

type Limits = Pick<MenuEntry, "reasoning_effort" | "max_output_tokens">;

async function send(provider: string, path: string, limits: Limits, extra: object) {
  const menu = [{ model: `${provider}/m`, input: 1, output: 2, ...limits }];
  const { post, received, calls } = await rig(undefined, { menu });
  await post(path, { model: "m", ...extra });
  return { sent: received[0]?.body, call: calls[0] };
}

const [chat, responses] = ["/chat/completions", "/responses"];
const google = (thinking_config: object) => ({ extra_body: { google: { thinking_config } } });

describe("a menu's efforts", () => {
  const limits: Limits = { reasoning_effort: ["none", "low"] };

  it.each([
    ["openai", chat, {}, { reasoning_effort: "none" }],
    ["openai", chat, { reasoning_effort: "low" }, { reasoning_effort: "low" }],
    [
      "openai",
      responses,
      { reasoning: { summary: "auto" } },
      { reasoning: { summary: "auto", effort: "none" } },
    ],
    ["openrouter", chat, { reasoning_effort: null }, { reasoning: { effort: "none" } }],
    ["openrouter", chat, { reasoning: { enabled: true } }, { reasoning: { effort: "low" } }],
    ["anthropic", chat, {}, { thinking: { type: "disabled" } }],
    ["gemini", chat, google({ thinking_level: "LOW" }), { reasoning_effort: "low" }],
    ["gemini", chat, { enable_thinking: false }, { reasoning_effort: "none" }],
  ])("at %s%s, %j is sent as %j", async (provider, path, asked, expected) => {
    expect((await send(provider, path, limits, asked)).sent).toEqual({ model: "m", ...expected });
  });

  it.each([
    [chat, { reasoning_effort: "high" }],
    [chat, { reasoning_effort: "low", reasoning: { effort: "high" } }],
    [chat, { reasoning: { max_tokens: 30_000 } }],
    [chat, { thinking: { type: "enabled", budget_tokens: 30_000 } }],
    [chat, { output_config: { effort: "max" } }],
    [chat, { chat_template_kwargs: { reasoning_effort: "high" } }],
    [chat, google({ thinking_budget: -1 })],
    [responses, { reasoning: { effort: "xhigh" } }],
  ])("%s refuses %j, and names those allowed", async (path, asked) => {
    const { sent, call } = await send("openrouter", path, limits, asked);
    expect(call).toMatchObject({ outcome: "refused", reason: expect.stringMatching(/none, low$/) });
    expect(sent).toBeUndefined();
  });

  it("refuses to switch reasoning on where only none is allowed", async () => {
    const { call } = await send(
      "local",
      chat,
      { reasoning_effort: ["none"] },
      { enable_thinking: true },
    );
    expect(call?.outcome).toBe("refused");
  });

  it("changes nothing for an entry with no limits", async () => {
    const asked = { reasoning: { max_tokens: 30_000 }, max_tokens: 90_000 };
    expect((await send("openrouter", chat, {}, asked)).sent).toEqual({ model: "m", ...asked });
  });
});

describe("a menu's limit on output", () => {
  it.each([
    ["openai", chat, {}, { max_completion_tokens: 500 }],
    ["gemini", chat, {}, { max_tokens: 500 }],
    ["openai", chat, { max_tokens: 20 }, { max_tokens: 20 }],
    [
      "local",
      chat,
      { max_tokens: -1, max_completion_tokens: 501 },
      { max_tokens: 500, max_completion_tokens: 500 },
    ],
    ["openai", responses, { max_output_tokens: "9000" }, { max_output_tokens: 500 }],
  ])("at %s%s, %j is sent as %j", async (provider, path, asked, expected) => {
    const { sent } = await send(provider, path, { max_output_tokens: 500 }, asked);
    expect(sent).toEqual({ model: "m", ...expected });
  });
});

it("lists prices and limits", async () => {
  const limits: Limits = { reasoning_effort: ["low"], max_output_tokens: 500 };
  const { post } = await rig(undefined, {
    menu: [{ model: "local/m", input: 1, output: 2, ...limits }],
  });
  expect(await (await post("/models", "", { method: "GET", body: null })).json()).toMatchObject({
    data: [{ id: "local/m", dollars_per_million_tokens: { input: 1, output: 2 }, ...limits }],
  });
});
