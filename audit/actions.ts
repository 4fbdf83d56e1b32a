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
const literalCommand =
  /\b(?:cmd|chars)["']?\s*:\s*(?:String\.raw)?(?<quote>["'`])(?<text>(?:\\.|(?!\k<quote>)[^\\])*)\k<quote>/gs;

/** Codex wraps its calls in a JavaScript program. A command that the program computes is unread. */
function ofProgram(program: string, read: ShellReader): Invocation[] | undefined {
  const scripts = [...program.matchAll(literalCommand)].map(({ groups }) =>
    (groups?.text ?? "").replace(/\\(.)/gs, (_, escaped: string) =>
      escaped === "n" ? "\n" : escaped,
    ),
  );
  if (scripts.length < (program.match(shellCall)?.length ?? 0)) return undefined;
  return scripts.flatMap((script) => read(script, workFolder));
}

function ofToolCall(
  call: { name: string; arguments: string },
  read: ShellReader,
): Invocation[] | undefined {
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
  const folder = given.workdir ?? workFolder;
  if (script !== undefined) return read(script, folder);
  const program = fileTools[call.name];
  const operands = [given.pattern, given.file_path, given.path].filter(
    (part) => part !== undefined,
  );
  return program
    ? [{ words: [program, ...operands], folder, text: `${call.name} ${call.arguments}` }]
    : [];
}

/** What the builder did in a step. `unread` is set if some of it could not be made out. */
export function actionsOf(
  step: BuildStep,
  read: ShellReader,
): { invocations: Invocation[]; unread: boolean } {
  if (step.type === "command")
    return { invocations: read(step.command, workFolder), unread: false };
  if (step.type !== "model") return { invocations: [], unread: false };
  const calls = step.call.toolCalls.map((call) => ofToolCall(call, read));
  return { invocations: calls.flatMap((call) => call ?? []), unread: calls.includes(undefined) };
}
