import { z } from "zod";
import { listOf, maybe, text } from "../../gateway/tolerant.js";
import type { Move } from "./scripted-model-replies.js";

/** What a request shows of an agent's shell. It is read from the history alone, as a model must. */
export type Shell = {
  /** The output of each command that has ended. */
  outputs: string[];
  /** The call that waits for a command which is still running. */
  waiting?: Move;
  run(command: string): Move;
};

const content = z
  .union([z.string(), listOf(z.object({ text })).transform((parts) => parts.map((p) => p.text))])
  .transform((value) => [value].flat().join(""));

const shellNames = ["bash", "Bash", "run_shell_command"];
const declaration = z.object({
  name: z.enum(shellNames),
  parameters: maybe(z.object({ required: listOf(z.string()) })),
});

function shellCall(tool: z.infer<typeof declaration>, id: string, command: string): Move {
  const mustDescribe = tool.parameters?.required.includes("description");
  const input = { command, ...(mustDescribe && { description: "Runs the next command" }) };
  return { kind: "function", id, name: tool.name, input };
}

const chatRequest = z.object({
  tools: listOf(z.object({ function: declaration })),
  messages: listOf(z.object({ role: z.literal("tool"), content })),
});

export function chatShell(request: unknown): Shell | undefined {
  const { tools, messages } = chatRequest.parse(request);
  const tool = tools[0]?.function;
  if (!tool) return undefined;
  const outputs = messages.map((message) => message.content);
  return { outputs, run: (command) => shellCall(tool, `call_${outputs.length}`, command) };
}

const geminiResult = z.object({
  functionResponse: z.object({ response: z.object({ output: text, error: text }) }),
});
const geminiRequest = z.object({
  tools: listOf(z.object({ functionDeclarations: listOf(declaration) })),
  contents: listOf(z.object({ parts: listOf(geminiResult) })),
});

export function geminiShell(request: unknown): Shell | undefined {
  const { tools, contents } = geminiRequest.parse(request);
  const [tool] = tools.flatMap(({ functionDeclarations }) => functionDeclarations);
  if (!tool) return undefined;
  const outputs = contents
    .flatMap(({ parts }) => parts)
    .map(({ functionResponse: { response } }) => response.output ?? response.error ?? "");
  return { outputs, run: (command) => shellCall(tool, `call_${outputs.length}`, command) };
}

const messagesRequest = z.object({
  tools: listOf(z.object({ name: text })),
  messages: listOf(
    z.object({ content: listOf(z.object({ type: z.literal("tool_result"), content })) }),
  ),
});

export function messagesShell(request: unknown): Shell | undefined {
  const { tools, messages } = messagesRequest.parse(request);
  if (!tools.some(({ name }) => name === "Bash")) return undefined;
  const outputs = messages.flatMap((message) => message.content.map((result) => result.content));
  const id = `toolu_${outputs.length}`;
  return {
    outputs,
    run: (command) => ({ kind: "function", id, name: "Bash", input: { command } }),
  };
}

const tools = listOf(z.object({ name: text, tools: listOf(z.object({ name: text })) }));
const responsesRequest = z.object({
  tools,
  input: listOf(z.object({ type: text, tools, output: content })),
});

const patienceMs = 600_000;

export function responsesShell(request: unknown): Shell | undefined {
  const { tools, input } = responsesRequest.parse(request);
  const offered = [...tools, ...input.flatMap((item) => item.tools)].flatMap((tool) => [
    { name: tool.name },
    ...tool.tools.map(({ name }) => ({ name, namespace: tool.name })),
  ]);
  const tool = offered.find(({ name }) => name === "exec" || name === "exec_command");
  if (!tool) return undefined;

  const results = input.filter(({ type }) => type?.endsWith("_call_output"));
  const { outputs, session } = joinPolls(results.map(({ output }) => output));
  const call = { ...tool, id: `call_${results.length}` };
  if (tool.name === "exec") {
    return { outputs, run: (cmd) => ({ ...call, kind: "custom", name: "exec", input: code(cmd) }) };
  }
  const poll = { session_id: Number(session), yield_time_ms: patienceMs };
  return {
    outputs,
    waiting: session ? { ...call, kind: "function", name: "write_stdin", input: poll } : undefined,
    run: (cmd) => ({ ...call, kind: "function", name: "exec_command", input: { cmd } }),
  };
}

/** Codex puts a header on each result, and hands back a session if the command has not ended. */
function joinPolls(results: string[]): { outputs: string[]; session?: string } {
  const outputs: string[] = [];
  let session: string | undefined;
  let soFar = "";
  for (const result of results) {
    const header = result.match(/^.*?Output:\n/s)?.[0] ?? "";
    session = header.match(/running with session ID (\d+)/)?.[1];
    soFar += result.slice(header.length);
    if (session) continue;
    outputs.push(soFar);
    soFar = "";
  }
  return { outputs, session };
}

/** For its newer models Codex offers no shell tool, only one that runs JavaScript which calls it. */
function code(command: string): string {
  return `// @exec: {"yield_time_ms": ${patienceMs}}
let result = await tools.exec_command({ cmd: ${JSON.stringify(command)} });
let output = result.output;
while (result.session_id) {
  result = await tools.write_stdin({ session_id: result.session_id, yield_time_ms: ${patienceMs} });
  output += result.output;
}
text(output);`;
}
