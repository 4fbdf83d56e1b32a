import type { Agent, Launch } from "../agent.js";
import { geminiModelFault, geminiModels } from "./gemini-models.js";
import { mcpEntries } from "./mcp-entries.js";
import { commandTimeoutMs, modelTimeoutMs } from "./patience.js";
import { promptOnInput } from "./prompt-on-input.js";

function settings({ modelName, effort, mcpServers }: Launch) {
  return {
    security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
    model: { name: modelName, disableLoopDetection: true, requestTimeoutMs: modelTimeoutMs },
    modelConfigs: geminiModels(modelName, effort),
    experimental: { dynamicModelConfiguration: true },
    tools: {
      exclude: ["google_web_search", "web_fetch"],
      shell: { inactivityTimeout: commandTimeoutMs / 1000 },
    },
    mcpServers: mcpEntries(mcpServers, { timeout: commandTimeoutMs }),
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    // It would size its heap by the host's memory and not the box's.
    advanced: { autoConfigureMemory: false },
  };
}

export const geminiCli: Agent = {
  name: "gemini-cli",
  program: { name: "gemini", package: "@google/gemini-cli", version: "0.72.0" },
  protocol: "gemini",
  defaultModel: "gemini/gemini-3.8-flash",
  efforts: ["minimal", "low", "medium", "high"],
  mcp: true,
  modelFault: geminiModelFault,
  launch: (launch) =>
    promptOnInput(launch.prompt, {
      command: ["gemini", "--yolo", "--output-format=stream-json"],
      env: { GOOGLE_GEMINI_BASE_URL: launch.gatewayUrl, GEMINI_API_KEY: launch.token },
      files: { ".gemini/settings.json": JSON.stringify(settings(launch)) },
    }),
};
