import type { Agent, Launch } from "../agent.js";
import { mcpEntries } from "./mcp-entries.js";
import { commandTimeoutMs, modelTimeoutMs } from "./patience.js";
import { promptOnInput } from "./prompt-on-input.js";
import { tokenLimits } from "./token-limits.js";
import { tokenVariable } from "./token-variable.js";

function settings({ modelName, effort, gatewayUrl, mcpServers }: Launch, context: number) {
  const generationConfig = {
    contextWindowSize: context,
    timeout: modelTimeoutMs,
    streamIdleTimeoutMs: modelTimeoutMs,
  };
  const model = { id: modelName, baseUrl: `${gatewayUrl}/v1`, envKey: tokenVariable };
  return {
    modelProviders: { openai: [{ ...model, generationConfig }] },
    security: { auth: { selectedType: "openai" } },
    // A whole build is one turn, and would be halted after 1,000 calls at the latest.
    model: { name: modelName, reasoningEffort: effort, maxToolCallsPerTurn: 0 },
    tools: { disabled: ["web_fetch", "web_search"], shell: { defaultTimeoutMs: commandTimeoutMs } },
    mcpServers: mcpEntries(mcpServers, { timeout: commandTimeoutMs, alwaysLoadTools: true }),
    // These pay the model to take notes for later sessions, and there are none.
    memory: {
      enableManagedAutoMemory: false,
      enableManagedAutoDream: false,
      enableAutoSkill: false,
    },
    general: { enableAutoUpdate: false, preventSystemSleep: false },
    privacy: { usageStatisticsEnabled: false },
  };
}

export const qwenCode: Agent = {
  name: "qwen-code",
  program: { name: "qwen", package: "@qwen-code/qwen-code", version: "0.24.4" },
  protocol: "openai-chat",
  defaultModel: "openrouter/qwen/qwen3.7-max",
  // It has a `max` too, but sends that as `xhigh`.
  efforts: ["low", "medium", "high", "xhigh"],
  mcp: true,
  async launch(launch) {
    const { context, output } = await tokenLimits(launch.modelName);
    return promptOnInput(launch.prompt, {
      command: ["qwen", "--yolo", "--output-format=stream-json"],
      env: {
        [tokenVariable]: launch.token,
        QWEN_CODE_MAX_OUTPUT_TOKENS: String(output),
        QWEN_STREAM_MAX_LIFETIME_MS: String(modelTimeoutMs),
      },
      files: { ".qwen/settings.json": JSON.stringify(settings(launch, context)) },
    });
  },
};
