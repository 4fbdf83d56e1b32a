import { Readable, type Writable } from "node:stream";
import type { ExecOptions } from "./sandbox.js";

/** What both sandboxes put in every command's environment, besides their own paths. */
export const fixedEnvironment = {
  LANG: "C.UTF-8",
  TZ: "UTC",
  GIT_AUTHOR_NAME: "Builder",
  GIT_AUTHOR_EMAIL: "builder@box.invalid",
  GIT_COMMITTER_NAME: "Builder",
  GIT_COMMITTER_EMAIL: "builder@box.invalid",
} as const;

/**
 * The arguments for an `sh` that becomes the command, so that a missing program or folder is an
 * exit code and a message, the same in both sandboxes.
 */
export function shellArguments(command: readonly string[], folder: string, first = ":"): string[] {
  return ["-c", `${first}; cd "$1" || exit 127; shift; exec "$@"`, "sh", folder, ...command];
}

export function sendInput(stdin: ExecOptions["stdin"], to: Writable): void {
  if (stdin instanceof Readable) stdin.pipe(to);
  else to.end(stdin);
}
