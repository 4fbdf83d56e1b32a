import type { Agent } from "../agent.js";
import { claudeCodeProgram } from "./programs.js";

// Side calls and sub-agents would each pick a model of their own, which the gateway refuses.
const modelVariables = [
  "ANTHROPIC_MODEL",
  "ANTHROPIC_DEFAULT_FABLE_MODEL",
  "ANTHROPIC_DEFAULT_OPUS_MODEL",
  "ANTHROPIC_DEFAULT_SONNET_MODEL",
  "ANTHROPIC_DEFAULT_HAIKU_MODEL",
  "CLAUDE_CODE_SUBAGENT_MODEL",
];

// `desk try` can take many minutes, and the default is two.
const commandTimeoutMs = String(60 * 60_000);

export const claudeCode: Agent = {
  name: "claude-code",
  program: claudeCodeProgram,
  protocol: "anthropic-messages",
  defaultModel: "anthropic/claude-sonnet-5",
  efforts: [],
  mcp: false,
  launch: ({ prompt, modelName, gatewayUrl, token }) => ({
    command: [
      claudeCodeProgram.name,
      "--print",
      "--verbose",
      "--output-format=stream-json",
      "--dangerously-skip-permissions",
      "--disallowedTools=WebSearch,WebFetch",
      "--",
      prompt,
    ],
    env: {
      ANTHROPIC_BASE_URL: gatewayUrl,
      ANTHROPIC_API_KEY: token,
      ...Object.fromEntries(modelVariables.map((variable) => [variable, modelName])),
      CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1",
      CLAUDE_CODE_NO_MODEL_FALLBACK: "1",
      BASH_DEFAULT_TIMEOUT_MS: commandTimeoutMs,
      BASH_MAX_TIMEOUT_MS: commandTimeoutMs,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  }),
};
