import { posix } from "node:path";
import type { Invocation, ShellReader } from "./shell.js";

const shellCall = /\btools\.exec_command\(/g;
const literalField =
  /\b(?<name>cmd|chars|workdir)["']?\s*:\s*(?:String\.raw)?(?<quote>["'`])(?<text>(?:\\.|(?!\k<quote>)[^\\])*)\k<quote>/gs;

const unescaped = (literal: string): string =>
  literal.replace(/\\(.)/gs, (_, escaped: string) => (escaped === "n" ? "\n" : escaped));

/** Codex wraps its calls in a JavaScript program. A command that the program computes is unread. */
export function ofProgram(
  program: string,
  start: string,
  read: ShellReader,
): Invocation[] | undefined {
  const invocations: Invocation[] = [];
  for (const [index, call] of program.split(shellCall).entries()) {
    const fields = [...call.matchAll(literalField)].map(({ groups }) => groups ?? {});
    const workdir = fields.find(({ name }) => name === "workdir")?.text ?? ".";
    const folder = posix.resolve(start, workdir);
    const scripts = fields.filter(({ name }) => name !== "workdir");
    if (index > 0 && scripts.length === 0) return undefined;
    invocations.push(...scripts.flatMap(({ text = "" }) => read(unescaped(text), folder)));
  }
  return invocations;
}
