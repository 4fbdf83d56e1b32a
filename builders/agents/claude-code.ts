import type { Agent } from "../agent.js";
import { mcpEntries } from "./mcp-entries.js";
import { commandTimeoutMs, modelTimeoutMs } from "./patience.js";
import { promptOnInput } from "./prompt-on-input.js";

// Side calls and sub-agents would each pick a model of their own, which the gateway refuses.
const modelVariables = [
  "ANTHROPIC_MODEL",
  "ANTHROPIC_DEFAULT_FABLE_MODEL",
  "ANTHROPIC_DEFAULT_OPUS_MODEL",
  "ANTHROPIC_DEFAULT_SONNET_MODEL",
  "ANTHROPIC_DEFAULT_HAIKU_MODEL",
  "CLAUDE_CODE_SUBAGENT_MODEL",
];

export const claudeCode: Agent = {
  name: "claude-code",
  program: {
    name: "claude",
    package: "@anthropic-ai/claude-code",
    version: "2.1.358",
    // The package's own `bin` is a placeholder until its install script has run, and none is run.
    executable: "@anthropic-ai/claude-code-{os}-{arch}/claude",
  },
  protocol: "anthropic-messages",
  defaultModel: "anthropic/claude-sonnet-5",
  efforts: ["low", "medium", "high", "xhigh", "max"],
  mcp: true,
  launch: ({ prompt, modelName, effort, gatewayUrl, token, mcpServers }) =>
    promptOnInput(prompt, {
      command: [
        "claude",
        "--print",
        "--verbose",
        "--output-format=stream-json",
        "--dangerously-skip-permissions",
        "--disallowedTools=WebSearch,WebFetch",
        ...(effort ? [`--effort=${effort}`] : []),
      ],
      env: {
        ANTHROPIC_BASE_URL: gatewayUrl,
        ANTHROPIC_API_KEY: token,
        ...Object.fromEntries(modelVariables.map((variable) => [variable, modelName])),
        CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1",
        CLAUDE_CODE_NO_MODEL_FALLBACK: "1",
        BASH_DEFAULT_TIMEOUT_MS: String(commandTimeoutMs),
        BASH_MAX_TIMEOUT_MS: String(commandTimeoutMs),
        API_TIMEOUT_MS: String(modelTimeoutMs),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        DISABLE_TELEMETRY: "1",
        DISABLE_AUTOUPDATER: "1",
      },
      files: { ".claude.json": JSON.stringify({ mcpServers: mcpEntries(mcpServers) }) },
    }),
};
