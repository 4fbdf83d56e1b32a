import express from "express";
import { beforeAll, describe, expect, it } from "vitest";
import { claudeCode } from "../../builders/agents/claude-code.js";
import { codex } from "../../builders/agents/codex.js";
import { createGateway } from "../../gateway/gateway.js";
import type { ModelCall } from "../../gateway/gateway-types.js";
import { resolveProviders, splitModel } from "../../gateway/providers.js";
import { dockerSandbox } from "../../sandbox/docker-sandbox.js";
import { hasDocker } from "../support/needs.js";
import { finalText, startScriptedModel } from "../support/scripted-model.js";

const key = "sk-host-only-4f7a1c9e2b";
const variables = {
  API_BASE_URL: "http://api.invalid",
  API_TOKEN: "api-token",
  DESK_URL: "http://desk.invalid",
  DESK_TOKEN: "desk-token",
  MODELS_BASE_URL: "http://models.invalid",
  MODELS_API_KEY: "models-key",
};

const commands = [
  "env",
  // Longer than the 10 s after which Codex hands an unfinished command back to the model.
  "sleep 11; echo $((6 * 7))",
  (outputs: string[]) => `echo got-${outputs[1]?.trim()}`,
];

describe.skipIf(!(await hasDocker())).each([
  { agent: claudeCode, model: claudeCode.defaultModel, tool: "Bash" },
  { agent: codex, model: codex.defaultModel, tool: "exec" },
  { agent: codex, model: "openai/gpt-5.5", tool: "exec_command" },
])("the real $agent.name on $model", ({ agent, model, tool }) => {
  const sandbox = dockerSandbox();
  beforeAll(async () => {
    await sandbox.prepare({ program: agent.program }, () => undefined);
  });

  it("runs the model's commands in a box, through the gateway", async () => {
    await using scripted = await startScriptedModel({ key, commands });
    const gateway = createGateway(resolveProviders({}, scripted.env));
    const calls: ModelCall[] = [];
    const pass = gateway.grant({ seat: "builder", model, onCall: (call) => calls.push(call) });
    const door = express().use("/models", gateway.handler);
    await using box = await sandbox.start({
      door,
      lifetimeSeconds: 170,
      outfit: { program: agent.program },
    });

    const { command, env } = agent.launch({
      prompt: "- Do as the model says.",
      modelName: splitModel(model).name,
      gatewayUrl: `${box.doorUrl}/models`,
      token: pass.token,
    });
    let printed = "";
    const exitCode = await box.exec(command, {
      env: { ...env, ...variables },
      onOutput: (chunk) => {
        printed += chunk;
      },
    });
    await pass.revoke();

    expect(exitCode, printed).toBe(0);
    expect(printed).toContain(finalText);
    expect(command.join(" ")).not.toContain(pass.token);

    const [environment = "", ...others] = scripted.toolOutputs;
    const settings = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
    expect(environment.split("\n")).toEqual(expect.arrayContaining(settings));
    expect(environment).not.toContain(key);
    expect(others.map((output) => output.trim())).toEqual(["42", "got-42"]);

    // The gateway would have refused another model, or a tool that runs at the provider.
    expect(calls.filter(({ outcome }) => outcome !== "answered")).toEqual([]);
    expect(JSON.stringify(scripted.requests)).not.toMatch(/"name":"(WebSearch|WebFetch|web)"/);
    expect(calls.flatMap(({ toolCalls }) => toolCalls)).toContainEqual({
      name: tool,
      arguments: expect.stringContaining("echo got-42"),
    });
  });
});
