/** An MCP server for Node. Its tool greets with `$GREETING`. `$TOOL` and an argument rename it. */
export const greeterSource = `
import { createInterface } from "node:readline";
const tool = {
  name: process.env.TOOL ? process.env.TOOL + "_" + process.argv[2] : "greet",
  description: "Greets someone",
  inputSchema: { type: "object", properties: { who: { type: "string" } } },
};
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "greeter", version: "1" },
  }),
  "tools/list": () => ({ tools: [tool] }),
  "tools/call": ({ arguments: { who } }) => {
    if (who === "the end") process.exit();
    const text = who ? process.env.GREETING + ", " + who : "name someone";
    return { content: [{ type: "text", text }], isError: !who };
  },
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const result = methods[method]?.(params);
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
`;
