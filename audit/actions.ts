import { posix } from "node:path";
import type { BuildStep, ModelStep } from "../desk/build-log.js";
import { ofProgram } from "./codex-program.js";
import type { Invocation, ShellReader } from "./shell.js";
import { type ToolUse, toolUseOf } from "./tool-use.js";

const workFolder = "/work";

/** `unread` is set if some of what was done could not be made out. */
export type Actions = { invocations: Invocation[]; unread: boolean };

type Call = ModelStep["call"]["toolCalls"][number];

/** Reads what the builder did in each step. Give it the steps in order. */
export function actionReader(read: ShellReader): (step: BuildStep) => Actions {
  // Claude Code's shell stays where its last command left it, if that is inside the work folder.
  const claudeFolders = new Map<number | undefined, string>();

  function ofToolCall(call: Call, step: ModelStep): Invocation[] | undefined {
    // It holds a patch, and only writes.
    if (call.name === "apply_patch") return [];
    if (call.name === "exec") return ofProgram(call.arguments, workFolder, read);
    let use: ToolUse;
    try {
      use = toolUseOf(call.name, call.arguments);
    } catch {
      return undefined;
    }
    const thread = step.exchange?.thread;
    const folder = posix.resolve(claudeFolders.get(thread) ?? workFolder, use.folder ?? ".");
    if ("words" in use) return [{ ...use, folder, text: `${call.name} ${call.arguments}` }];
    const invocations = use.scripts.flatMap((script) => read(script, folder));
    // Kimi Code's tool has the same name, and starts afresh each time.
    if (call.name === "Bash" && step.call.protocol === "anthropic-messages") {
      const last = invocations.at(-1)?.folder ?? folder;
      claudeFolders.set(thread, last.startsWith(`${workFolder}/`) ? last : workFolder);
    }
    return invocations;
  }

  return (step) => {
    if (step.type === "command")
      return { invocations: read(step.command, workFolder), unread: false };
    if (step.type !== "model") return { invocations: [], unread: false };
    const calls = step.call.toolCalls.map((call) => ofToolCall(call, step));
    return { invocations: calls.flatMap((call) => call ?? []), unread: calls.includes(undefined) };
  };
}
