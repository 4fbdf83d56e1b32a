import { describe, expect, it } from "vitest";
import { tokenLimits } from "../../builders/agents/token-limits.js";
import { agents } from "../../builders/agents.js";
import { findBuilder } from "../../builders/builders.js";

const launch = {
  prompt: "--version",
  modelName: "some-model",
  gatewayUrl: "http://127.0.0.1:7070/models",
  token: "the-pass",
  mcpServers: { tiny: { command: ["tiny"], env: { KEY: "the-secret" } } },
};

describe("the makers' agents", () => {
  it.each(agents)("$name has no secret and no bare prompt on its command line", async (agent) => {
    const { command } = await agent.launch(launch);
    expect(command.join(" ")).not.toMatch(/the-pass|the-secret/);
    expect(command).not.toContain("--version");
  });

  it("refuses a model that Gemini CLI would replace, before the run", async () => {
    await expect(findBuilder("gemini-cli", { model: "gemini/gemini-3.5-flash" })).rejects.toThrow(
      "calls gemini-3.8-flash whenever it is given gemini-3.5-flash",
    );
  });

  it.each([
    ["moonshotai/kimi-k3", 262_144, 32_000],
    ["claude-haiku-4-5", 200_000, 25_000],
    ["my-own-model", 128_000, 16_000],
  ])("give %s a context of %i tokens and answers of %i", async (model, context, output) => {
    expect(await tokenLimits(model)).toEqual({ context, output });
  });
});
