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

const quoted = (command: readonly string[]): string =>
  command
    .map((word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", '"')}'`))
    .join(" ");

function ofToolCall(
  call: { name: string; arguments: string },
  read: ShellReader,
): Invocation[] | undefined {
  // It holds a patch, and only writes.
  if (call.name === "apply_patch") return [];
  let given: z.output<typeof toolArguments>;
  try {
    given = toolArguments.parse(JSON.parse(call.arguments || "{}"));
  } catch {
    return undefined;
  }
  const script = given.command ?? given.cmd ?? given.chars;
  const folder = given.workdir ?? workFolder;
  if (script !== undefined)
    return read(typeof script === "string" ? script : quoted(script), folder);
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
    return { invocations: read(quoted(step.command), workFolder), unread: false };
  if (step.type !== "model") return { invocations: [], unread: false };
  const calls = step.call.toolCalls.map((call) => ofToolCall(call, read));
  return { invocations: calls.flatMap((call) => call ?? []), unread: calls.includes(undefined) };
}
