import type { Protocol } from "../gateway/gateway-types.js";
import type { Launch } from "./agent.js";

type ModelAccess = Pick<Launch, "modelName" | "effort" | "gatewayUrl" | "token">;

/** How `loop`, and a user's own command, are told what to do. */
export function taskVariables({ prompt, mcpServers }: Pick<Launch, "prompt" | "mcpServers">) {
  const servers = Object.entries(mcpServers).map(([name, { command, env }]) => {
    const [program, ...args] = command;
    return [name, { command: program, args, env }];
  });
  return {
    BOTYARD_PROMPT: prompt,
    BOTYARD_MCP_SERVERS: JSON.stringify(Object.fromEntries(servers)),
  };
}

export function modelVariables({ modelName, effort, gatewayUrl, token }: ModelAccess) {
  return {
    BOTYARD_MODEL: modelName,
    ...(effort && { BOTYARD_EFFORT: effort }),
    BOTYARD_GATEWAY_URL: gatewayUrl,
    BOTYARD_GATEWAY_TOKEN: token,
  };
}

/** The same, under the names that each vendor's own libraries and tools read. */
export function vendorVariables(
  protocol: Protocol,
  { modelName, gatewayUrl, token }: ModelAccess,
): Record<string, string> {
  switch (protocol) {
    case "openai-chat":
    case "openai-responses":
      return {
        OPENAI_BASE_URL: `${gatewayUrl}/v1`,
        OPENAI_API_KEY: token,
        OPENAI_MODEL: modelName,
      };
    case "anthropic-messages":
      return {
        ANTHROPIC_BASE_URL: gatewayUrl,
        ANTHROPIC_API_KEY: token,
        ANTHROPIC_MODEL: modelName,
      };
    case "gemini":
      return { GOOGLE_GEMINI_BASE_URL: gatewayUrl, GEMINI_API_KEY: token, GEMINI_MODEL: modelName };
  }
}
