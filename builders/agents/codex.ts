import type { Agent } from "../agent.js";
import { codexProgram } from "./programs.js";

const tokenVariable = "BOTYARD_GATEWAY_TOKEN";

// No time-out needs raising: Codex hands a slow command back to the model, still running.
function settings(gatewayUrl: string): Record<string, string | number | boolean> {
  return {
    model_provider: "botyard",
    "model_providers.botyard.name": "Botyard",
    "model_providers.botyard.base_url": `${gatewayUrl}/v1`,
    "model_providers.botyard.env_key": tokenVariable,
    "model_providers.botyard.wire_api": "responses",
    web_search: "disabled",
    // Sub-agents then inherit the model. The gateway would refuse any other.
    "features.multi_agent_v2.expose_spawn_agent_model_overrides": false,
    // A login shell would replace the box's PATH with the one in /etc/profile.
    allow_login_shell: false,
    // The default excludes are all names with KEY or TOKEN in them, such as DESK_TOKEN.
    "shell_environment_policy.inherit": "all",
    "shell_environment_policy.ignore_default_excludes": true,
    "analytics.enabled": false,
    "feedback.enabled": false,
    check_for_update_on_startup: false,
  };
}

export const codex: Agent = {
  name: "codex",
  program: codexProgram,
  protocol: "openai-responses",
  defaultModel: "openai/gpt-5.6-terra",
  efforts: [],
  mcp: false,
  launch: ({ prompt, modelName, gatewayUrl, token }) => ({
    command: [
      codexProgram.name,
      "exec",
      "--json",
      "--skip-git-repo-check",
      "--dangerously-bypass-approvals-and-sandbox",
      `--model=${modelName}`,
      // Values are TOML, which writes these as JSON does.
      ...Object.entries(settings(gatewayUrl)).map(
        ([name, value]) => `--config=${name}=${JSON.stringify(value)}`,
      ),
      "--",
      prompt,
    ],
    env: { [tokenVariable]: token },
  }),
};
