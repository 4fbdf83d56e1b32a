import type { Invocation } from "../agent.js";

const promptFile = ".prompt";

/**
 * Hands the prompt over on standard input. As an argument, some agents would take it for an option
 * or quote it anew, and a `pkill -f` of any word in it would end the agent itself.
 */
export function promptOnInput(prompt: string, { command, env, files }: Invocation): Invocation {
  return {
    command: ["sh", "-c", `exec "$@" < "$HOME/${promptFile}"`, "sh", ...command],
    env,
    files: { ...files, [promptFile]: prompt },
  };
}
