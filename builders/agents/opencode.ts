import { efforts } from "../../gateway/gateway-types.js";
import type { Agent, Launch } from "../agent.js";
import { commandTimeoutMs, modelTimeoutMs } from "./patience.js";
import { promptOnInput } from "./prompt-on-input.js";
import { tokenLimits } from "./token-limits.js";

async function settings({ modelName, effort, gatewayUrl, token, mcpServers }: Launch) {
  const servers = Object.entries(mcpServers).map(([name, { command, env }]) => [
    name,
    { type: "local", command, environment: env },
  ]);
  const model = {
    limit: await tokenLimits(modelName),
    // Unlike `--variant`, the model's options hold for sub-agents and summaries too.
    options: { reasoningEffort: effort },
  };
  return {
    model: `botyard/${modelName}`,
    small_model: `botyard/${modelName}`,
    enabled_providers: ["botyard"],
    provider: {
      botyard: {
        npm: "@ai-sdk/openai-compatible",
        options: {
          baseURL: `${gatewayUrl}/v1`,
          apiKey: token,
          headerTimeout: modelTimeoutMs,
          chunkTimeout: modelTimeoutMs,
        },
        models: { [modelName]: model },
      },
    },
    // Whatever it would ask about is refused when nobody is there, and that ends the run.
    permission: {
      read: "allow",
      external_directory: "allow",
      doom_loop: "allow",
      webfetch: "deny",
      websearch: "deny",
    },
    mcp: Object.fromEntries(servers),
    experimental: { mcp_timeout: commandTimeoutMs },
    share: "disabled",
    snapshot: false,
    // Both would be downloaded.
    lsp: false,
    formatter: false,
  };
}

export const opencode: Agent = {
  name: "opencode",
  program: {
    name: "opencode",
    package: "opencode-ai",
    version: "1.19.5",
    // The package's own `bin` is a placeholder until its install script has run, and none is run.
    executable: "opencode-{os}-{arch}/bin/opencode",
  },
  protocol: "openai-chat",
  defaultModel: "openrouter/z-ai/glm-5.3",
  efforts,
  mcp: true,
  launch: async (launch) =>
    promptOnInput(launch.prompt, {
      // Without a title it pays the model for one.
      command: ["opencode", "run", "--format=json", "--auto", "--pure", "--title=Build"],
      env: {
        OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(commandTimeoutMs),
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      },
      files: {
        ".config/opencode/opencode.json": JSON.stringify(await settings(launch)),
        // It fetches its plug-in library unless the folder has a `node_modules` and a lock file.
        ".config/opencode/node_modules/.keep": "",
        ".config/opencode/package-lock.json": JSON.stringify({
          packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } },
        }),
      },
    }),
};
