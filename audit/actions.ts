import { z } from "zod";
import type { BuildStep } from "../desk/build-log.js";
import type { Invocation, ShellReader } from "./shell.js";

const workFolder = "/work";

const words = z
  .union([z.string(), z.array(z.string())])
  .optional()
  .catch(undefined);
const text = z.string().optional().catch(undefined);
const toolArguments = z.object({
  command: words,
  cmd: words,
  /** What is typed into a shell that is already running. */
  chars: text,
  workdir: text,
  file_path: text,
  path: text,
  pattern: text,
});

/** The agents' own file tools, as the programs that do the same. */
const fileTools: Record<string, string> = { Read: "cat", Glob: "find", Grep: "grep" };

const shellCall = /\btools\.exec_command\(/g;
const literalField =
  /\b(?<name>cmd|chars|workdir)["']?\s*:\s*(?:String\.raw)?(?<quote>["'`])(?<text>(?:\\.|(?!\k<quote>)[^\\])*)\k<quote>/gs;

const unescaped = (literal: string): string =>
  literal.replace(/\\(.)/gs, (_, escaped: string) => (escaped === "n" ? "\n" : escaped));

/** Codex wraps its calls in a JavaScript program. A command that the program computes is unread. */
function ofProgram(program: string, read: ShellReader): Invocation[] | undefined {
  const invocations: Invocation[] = [];
  for (const [index, call] of program.split(shellCall).entries()) {
    const fields = [...call.matchAll(literalField)].map(({ groups }) => groups ?? {});
    const folder = fields.find(({ name }) => name === "workdir")?.text ?? workFolder;
    const scripts = fields.filter(({ name }) => name !== "workdir");
    if (index > 0 && scripts.length === 0) return undefined;
    invocations.push(...scripts.flatMap(({ text = "" }) => read(unescaped(text), folder)));
  }
  return invocations;
}

/** `unread` is set if some of what was done could not be made out. */
export type Actions = { invocations: Invocation[]; unread: boolean };

/** Reads what the builder did in each step. Give it the steps in order. */
export function actionReader(read: ShellReader): (step: BuildStep) => Actions {
  // Claude Code's shell stays where its last command left it, if that is inside the work folder.
  let bashFolder = workFolder;

  function ofToolCall(call: { name: string; arguments: string }): Invocation[] | undefined {
    // It holds a patch, and only writes.
    if (call.name === "apply_patch") return [];
    if (call.name === "exec") return ofProgram(call.arguments, read);
    let given: z.output<typeof toolArguments>;
    try {
      given = toolArguments.parse(JSON.parse(call.arguments || "{}"));
    } catch {
      return undefined;
    }
    const script = given.command ?? given.cmd ?? given.chars;
    const folder = given.workdir ?? bashFolder;
    if (script === undefined) {
      const program = fileTools[call.name];
      const operands = [given.pattern, given.file_path, given.path].flatMap((part) => part ?? []);
      const text = `${call.name} ${call.arguments}`;
      return program ? [{ words: [program, ...operands], folder, text }] : [];
    }
    const invocations = read(script, folder);
    const last = invocations.at(-1)?.folder ?? folder;
    if (call.name === "Bash") bashFolder = last.startsWith(`${workFolder}/`) ? last : workFolder;
    return invocations;
  }

  return (step) => {
    if (step.type === "command")
      return { invocations: read(step.command, workFolder), unread: false };
    const calls = step.type === "model" ? step.call.toolCalls.map(ofToolCall) : [];
    return { invocations: calls.flatMap((call) => call ?? []), unread: calls.includes(undefined) };
  };
}
