import type { Agent, Launch } from "../agent.js";
import { mcpEntries } from "./mcp-entries.js";
import { commandTimeoutMs, modelTimeoutMs } from "./patience.js";
import { promptOnInput } from "./prompt-on-input.js";
import { tokenVariable } from "./token-variable.js";
import { toml } from "./toml.js";

// The shell needs no time-out: Codex hands a slow command back to the model, still running.
function settings({ modelName, effort, gatewayUrl, mcpServers }: Launch) {
  return {
    model: modelName,
    model_reasoning_effort: effort,
    model_provider: "botyard",
    model_providers: {
      botyard: {
        name: "Botyard",
        base_url: `${gatewayUrl}/v1`,
        env_key: tokenVariable,
        wire_api: "responses",
        stream_idle_timeout_ms: modelTimeoutMs,
      },
    },
    // Codex starts without waiting for a server that is not required.
    mcp_servers: mcpEntries(mcpServers, {
      required: true,
      tool_timeout_sec: commandTimeoutMs / 1000,
    }),
    web_search: "disabled",
    // Sub-agents then inherit the model. The gateway would refuse any other.
    features: { multi_agent_v2: { expose_spawn_agent_model_overrides: false } },
    // A login shell would replace the box's PATH with the one in /etc/profile.
    allow_login_shell: false,
    // The default excludes are all names with KEY or TOKEN in them, such as DESK_TOKEN.
    shell_environment_policy: { inherit: "all", ignore_default_excludes: true },
    analytics: { enabled: false },
    feedback: { enabled: false },
    check_for_update_on_startup: false,
  };
}

export const codex: Agent = {
  name: "codex",
  program: { name: "codex", package: "@openai/codex", version: "0.177.3" },
  protocol: "openai-responses",
  defaultModel: "openai/gpt-5.6-terra",
  efforts: ["none", "minimal", "low", "medium", "high", "xhigh", "max"],
  mcp: true,
  launch: (launch) =>
    promptOnInput(launch.prompt, {
      command: [
        "codex",
        "exec",
        "--json",
        "--skip-git-repo-check",
        "--dangerously-bypass-approvals-and-sandbox",
      ],
      env: { [tokenVariable]: launch.token },
      files: { ".codex/config.toml": toml(settings(launch)) },
    }),
};
