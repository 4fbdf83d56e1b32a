import { AuthenticationError } from "openai";
import { bashTool } from "./bash-tool.js";
import { chatDialect } from "./chat-dialect.js";
import { converse } from "./converse.js";
import { wantsResponses } from "./failures.js";
import { GatewayClient } from "./gateway-client.js";
import { responsesDialect } from "./responses-dialect.js";
import { readSettings } from "./settings.js";

// Models restart their bots with `pkill node`.
process.title = "loop";

async function main(): Promise<string> {
  const { prompt, model, effort, gatewayUrl, token, mcpServers, commandSeconds } = readSettings();
  const tools = [bashTool(commandSeconds)];
  if (Object.keys(mcpServers).length > 0) {
    const { mcpTools } = await import("./mcp-tools.js");
    tools.push(...(await mcpTools(mcpServers, commandSeconds)));
  }
  const line = { client: new GatewayClient(gatewayUrl, token), model, effort, tools };
  return converse(chatDialect(line), tools, prompt).catch((error: unknown) => {
    if (!wantsResponses(error)) throw error;
    return converse(responsesDialect(line), tools, prompt);
  });
}

function stop(reason: string, exitCode: number): void {
  // Background programs and MCP servers would keep it alive.
  process.stdout.write(`loop: ${reason}\n`, () => process.exit(exitCode));
}

main().then(
  (reason) => stop(reason, 0),
  (error: Error) => {
    const isOver = error instanceof AuthenticationError;
    stop(isOver ? "the build is over" : error.message, isOver ? 0 : 1);
  },
);
