import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { type Said, tokensOf } from "./tokens.js";

const messageSchema = z.object({
  role: z.enum(["user", "assistant", "tool"]),
  content: z.string().nullish(),
  tool_calls: z.array(z.object({ name: z.string(), arguments: z.unknown() })).nullish(),
});
const lineSchema = z.object({ task_id: z.string(), messages: z.array(messageSchema) });
const tasksSchema = z.array(z.object({ id: z.string(), user_scenario: z.unknown() }));
const toolsSchema = z.object({
  assistant: z.array(z.object({ name: z.string(), kind: z.string(), schema: z.unknown() })),
});

function saidOf({ role, content, tool_calls }: z.output<typeof messageSchema>): Said {
  const text = content ?? "";
  if (tool_calls?.length) return { kind: "call", text: text + JSON.stringify(tool_calls) };
  const kinds = { user: "customer", assistant: "reply", tool: "result" } as const;
  return { kind: kinds[role], text };
}

/** τ²-bench's retail conversations, with the tokens of the prompts that they were held under. */
export function recordedRetail(data: string) {
  const bytes = (path: string): Buffer => readFileSync(join(data, path));
  const json = (path: string): unknown => JSON.parse(bytes(path).toString());
  const tools = toolsSchema.parse(json("tau2-conformance/tools_retail.json")).assistant;
  const writing = tools.filter(({ kind }) => kind === "write").map(({ name }) => name);
  const tasks = tasksSchema.parse(json("tau2/domains/retail/tasks.json"));
  const guidelines = bytes("tau2/user_simulator/simulation_guidelines.md").toString();
  const lines = gunzipSync(bytes("tau2-conversations/retail.jsonl.gz")).toString().trim();

  const conversations = lines.split("\n").map((line) => {
    const { task_id, messages } = lineSchema.parse(JSON.parse(line));
    const scenario = tasks.find(({ id }) => id === task_id)?.user_scenario;
    const calls = messages.flatMap((message) => message.tool_calls ?? []);
    return {
      // The greeting is fixed text, and here the customer speaks first.
      history: messages.slice(messages.findIndex(({ role }) => role === "user")).map(saidOf),
      requests: calls.filter(({ name }) => writing.includes(name)).length,
      customerPrompt: tokensOf(guidelines + JSON.stringify(scenario)),
    };
  });
  return {
    conversations,
    rules: tokensOf(bytes("tau2/domains/retail/policy.md").toString()),
    tools: tokensOf(JSON.stringify(tools.map(({ schema }) => schema))),
  };
}
