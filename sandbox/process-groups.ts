import { spawn } from "node:child_process";
import { once } from "node:events";
import { Socket } from "node:net";
import { constants } from "node:os";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { ExecOptions } from "./sandbox.js";

export type ProcessGroups = {
  /** Runs `sh` as the leader of a new group, with exactly the given environment. */
  run(shellArguments: string[], options: ExecOptions): Promise<number>;
  stop(): Promise<void>;
};

const lastOutputMs = 200;

/** `onChange` hears of every change to the groups that still have members. */
export function processGroups(onChange: (groups: Iterable<number>) => void): ProcessGroups {
  const groups = new Map<number, Promise<void>>();

  // An empty group's number may be given to a stranger, so it is forgotten as soon as possible.
  async function forgetWhenEmpty(group: number, exited: Promise<unknown>): Promise<void> {
    await exited;
    while (signalGroup(group, 0)) await setTimeout(50, undefined, { ref: false });
    groups.delete(group);
    onChange(groups.keys());
  }

  return {
    async run(shellArguments, { env, stdin, onOutput }) {
      const child = spawn("/bin/sh", shellArguments, { cwd: "/", env, detached: true });
      if (child.pid === undefined) throw (await once(child, "error"))[0];
      const exited = new Promise<number>((resolve) => {
        child.on("exit", (code, signal) => {
          resolve(signal ? 128 + constants.signals[signal] : (code ?? 0));
        });
      });
      const closed = new Promise((resolve) => child.on("close", resolve));
      groups.set(child.pid, forgetWhenEmpty(child.pid, exited));
      onChange(groups.keys());

      let listener = onOutput;
      child.stdout.on("data", (chunk: Buffer) => listener?.(chunk, "stdout"));
      child.stderr.on("data", (chunk: Buffer) => listener?.(chunk, "stderr"));
      // A command need not read its input.
      child.stdin.on("error", () => {}).end(stdin);

      const code = await exited;
      // Children that were left behind hold the pipes open for as long as they live.
      await Promise.race([closed, setTimeout(lastOutputMs).then(() => setImmediate())]);
      listener = undefined;
      for (const pipe of [child.stdout, child.stderr]) if (pipe instanceof Socket) pipe.unref();
      return code;
    },

    async stop() {
      const stopping = [...groups];
      for (const [group] of stopping) signalGroup(group, "SIGKILL");
      // Where no init reaps orphans, as in many containers, a dead group never empties.
      const giveUp = new AbortController();
      await Promise.race([
        Promise.all(stopping.map(([, emptied]) => emptied)),
        setTimeout(2000, undefined, { signal: giveUp.signal }),
      ]);
      giveUp.abort();
    },
  };
}

function signalGroup(group: number, signal: "SIGKILL" | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}
