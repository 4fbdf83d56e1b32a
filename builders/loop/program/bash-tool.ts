import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ClippedOutput } from "./clipped-output.js";
import { guardGroups, signalGroup } from "./group-guard.js";
import type { Tool } from "./tool.js";

// The command comes as input: an argument holds only 128 KB, and `pkill -f` would match it.
// Its output goes through `cat`, because Node's pipes are sockets, and /dev/stderr cannot open one.
const shell = `exec > >(cat) 2>&1; exec bash -c 'eval "$(cat)" </dev/null'`;

/** A program left in the background holds the output open, so its end cannot be waited for. */
const lastOutputMs = 1000;

export function bashTool(seconds: number): Tool {
  const guard = guardGroups();
  return {
    name: "bash",
    description:
      "Runs a command in a new bash, in the work folder, and returns what it printed. The folder " +
      "and variables do not carry over to the next command. There is no input and no terminal. " +
      `A command is killed after ${seconds} seconds, and the middle of long output is left out. ` +
      "Start a server in the background with `&`, and send its output to a file.",
    parameters: {
      type: "object",
      properties: { command: { type: "string", description: "The command, or a whole script." } },
      required: ["command"],
    },
    async run({ command }) {
      if (typeof command !== "string") throw new Error('bash takes {"command": "..."}.');
      return runCommand(command, seconds, guard);
    },
  };
}

async function runCommand(command: string, seconds: number, guard: (group: number) => void) {
  const child = spawn("bash", ["-c", shell], { detached: true, stdio: ["pipe", "pipe", "ignore"] });
  await once(child, "spawn");
  const group = Number(child.pid);
  guard(group);
  const output = new ClippedOutput();
  child.stdout.on("data", (chunk: Buffer) => output.add(chunk));
  const drained = new Promise((resolve) => child.stdout.on("close", resolve));
  child.stdin.on("error", () => {}).end(command);

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    signalGroup(group, "SIGKILL");
  }, seconds * 1000);
  const [code, signal] = await once(child, "exit");
  clearTimeout(timer);
  await Promise.race([drained, sleep(lastOutputMs)]);

  if (code === 0) return output.text || "[No output]";
  const ending = signal ? `Ended by ${signal}` : `Exit code ${code}`;
  return `${output.text}\n[${timedOut ? `Killed after ${seconds} seconds` : ending}]`;
}
