/** The source of an MCP server for Node, with one tool. `$TOOL` and its argument make up the name. */
export const tinyMcpServer = `
const name = process.env.TOOL + "_" + process.argv.at(-1);
const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "tiny", version: "1.0.0" },
  }),
  "tools/list": () => ({
    tools: [{ name, description: "Tells the tide.", inputSchema: { type: "object", properties: {} } }],
  }),
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = results[method]?.(params);
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
`;
