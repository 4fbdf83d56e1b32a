import type { Agent } from "../agent.js";
import { mcpEntries } from "./mcp-entries.js";
import { commandTimeoutMs } from "./patience.js";
import { tokenLimits } from "./token-limits.js";
import { toml } from "./toml.js";

// The shell's time-out is fixed, but a slow command moves to the background and runs on.
export const kimiCode: Agent = {
  name: "kimi-code",
  program: { name: "kimi", package: "@moonshot-ai/kimi-code", version: "2.1.0" },
  protocol: "openai-chat",
  defaultModel: "openrouter/moonshotai/kimi-k3",
  efforts: ["minimal", "low", "medium", "high", "xhigh", "max"],
  mcp: true,
  async launch({ prompt, modelName, effort, gatewayUrl, token, mcpServers }) {
    const { context, output } = await tokenLimits(modelName);
    const settings = {
      // KIMI_MODEL_THINKING_EFFORT works only with Moonshot's own protocol.
      thinking: { effort },
      tools: { disabled: ["WebSearch", "FetchURL"] },
    };
    return {
      // It cannot read the prompt from its input.
      command: ["kimi", "--output-format=stream-json", `--prompt=${prompt}`],
      env: {
        KIMI_MODEL_PROVIDER_TYPE: "openai",
        KIMI_MODEL_BASE_URL: `${gatewayUrl}/v1`,
        KIMI_MODEL_API_KEY: token,
        KIMI_MODEL_NAME: modelName,
        KIMI_MODEL_MAX_CONTEXT_SIZE: String(context),
        KIMI_MODEL_MAX_COMPLETION_TOKENS: String(output),
        KIMI_MCP_TOOL_TIMEOUT_MS: String(commandTimeoutMs),
        KIMI_CODE_REPEAT_BREAKER: "0",
        KIMI_DISABLE_TELEMETRY: "1",
        KIMI_CODE_NO_AUTO_UPDATE: "1",
        KIMI_CODE_MODEL_CATALOG_REFRESH_ON_START: "0",
        KIMI_CODE_MODEL_CATALOG_REFRESH_INTERVAL_MS: "0",
      },
      files: {
        ".kimi-code/config.toml": toml(settings),
        ".kimi-code/mcp.json": JSON.stringify({ mcpServers: mcpEntries(mcpServers) }),
      },
    };
  },
};
