import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema, type Tool as Offer } from "@modelcontextprotocol/sdk/types.js";
import { ClippedOutput } from "./clipped-output.js";
import type { Servers } from "./settings.js";
import type { Tool } from "./tool.js";

/** Throws if a server does not start, since a build without it is not the one that was asked for. */
export async function mcpTools(servers: Servers, seconds: number): Promise<Tool[]> {
  const tools: Tool[] = [];
  for (const [server, settings] of Object.entries(servers)) {
    const connection = new Connection(settings);
    const offers = await connection.offers().catch((error: Error) => {
      throw new Error(`the MCP server ${server} did not start: ${error.message}`);
    });
    for (const { name, description = "", inputSchema } of offers) {
      tools.push({
        name: freeName(`${server}__${name}`, tools),
        description,
        parameters: { properties: {}, ...inputSchema },
        run: (input) => connection.call(name, input, seconds),
      });
    }
  }
  return tools;
}

/** Providers take up to 64 letters, digits, `_` and `-`, and no name twice. */
function freeName(wanted: string, tools: readonly Tool[]): string {
  const name = wanted.replaceAll(/[^\w-]/g, "_").slice(0, 64);
  const isTaken = tools.some((tool) => tool.name === name);
  return isTaken ? `${name.slice(0, 59)}_${tools.length}` : name;
}

class Connection {
  private readonly client = new Client({ name: "loop", version: "1" });

  constructor(private readonly settings: Servers[string]) {}

  /** Starts the server again if it has ended, as after the model's `pkill node`. */
  private async open(): Promise<Client> {
    if (this.client.transport) return this.client;
    const env = { ...(process.env as Record<string, string>), ...this.settings.env };
    await this.client.connect(new StdioClientTransport({ ...this.settings, env }));
    return this.client;
  }

  async offers(cursor?: string): Promise<Offer[]> {
    const { tools, nextCursor } = await (await this.open()).listTools({ cursor });
    return nextCursor ? [...tools, ...(await this.offers(nextCursor))] : tools;
  }

  async call(name: string, input: Record<string, unknown>, seconds: number): Promise<string> {
    const client = await this.open();
    const options = { timeout: seconds * 1000 };
    const result = await client.callTool({ name, arguments: input }, undefined, options);
    const { content, structuredContent, isError } = CallToolResultSchema.parse(result);
    const parts = content.map((part) => {
      if (part.type === "text") return part.text;
      if (part.type === "resource_link") return part.uri;
      if (part.type === "resource" && "text" in part.resource) return part.resource.text;
      return `[The ${part.type} is left out: only text can be shown]`;
    });
    const text = parts.join("\n") || JSON.stringify(structuredContent ?? {});
    return new ClippedOutput().add(Buffer.from(isError ? `Error: ${text}` : text)).text;
  }
}
