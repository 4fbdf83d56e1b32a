import { efforts } from "../../gateway/gateway-types.js";
import type { Agent, Launch } from "../agent.js";
import { modelTimeoutMs } from "./patience.js";
import { promptOnInput } from "./prompt-on-input.js";
import { tokenLimits } from "./token-limits.js";
import { tokenVariable } from "./token-variable.js";

// pi compacts only after an overflow, and `--print` closes the session at the first one, so that
// the second would end the build. This keeps the session open until pi has nothing left to do.
const stayOpen = `export default (pi) =>
  pi.on("session_shutdown", () => new Promise((idle) => process.once("beforeExit", () => idle())));
`;

async function provider({ modelName, effort, gatewayUrl }: Launch) {
  const { context, output } = await tokenLimits(modelName);
  const model = {
    id: modelName,
    contextWindow: context,
    maxTokens: output,
    reasoning: effort !== undefined,
    // pi's levels end at `xhigh`, and it lowers one that it does not know the model to have.
    thinkingLevelMap: effort && { high: effort },
  };
  return {
    api: "openai-completions",
    baseUrl: `${gatewayUrl}/v1`,
    apiKey: tokenVariable,
    // Behind the gateway it takes every provider for OpenAI. Others reject these.
    compat: { supportsDeveloperRole: false, supportsStore: false },
    models: [model],
  };
}

// pi has no web tools, sub-agents or turn limit, and its shell has no time-out.
export const pi: Agent = {
  name: "pi",
  program: { name: "pi", package: "@mariozechner/pi-coding-agent", version: "0.73.1" },
  protocol: "openai-chat",
  defaultModel: "openrouter/z-ai/glm-5.3",
  efforts,
  mcp: false,
  async launch(launch) {
    const providers = { botyard: await provider(launch) };
    const settings = {
      defaultProvider: "botyard",
      defaultModel: launch.modelName,
      defaultThinkingLevel: "high",
      retry: { provider: { timeoutMs: modelTimeoutMs } },
    };
    return promptOnInput(launch.prompt, {
      command: ["pi", "--print", "--no-session", "--offline"],
      env: { [tokenVariable]: launch.token },
      files: {
        ".pi/agent/models.json": JSON.stringify({ providers }),
        ".pi/agent/settings.json": JSON.stringify(settings),
        ".pi/agent/extensions/stay-open.js": stayOpen,
      },
    });
  },
};
