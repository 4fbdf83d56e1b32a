import { spawn } from "node:child_process";

const watchdog = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

/** Returns whether the process group still exists. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

/**
 * Ends the process groups that it is told of once this program has ended, however it did. Each
 * command has a group of its own, which the `process` sandbox would not know to end.
 */
export function guardGroups(): (group: number) => void {
  const child = spawn("sh", ["-c", watchdog], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.stdin.on("error", () => {});
  let groups: number[] = [];
  return (group) => {
    // The number of a group that has ended may be given to a stranger's.
    groups = [...groups.filter((known) => signalGroup(known, 0)), group];
    child.stdin.write(`${groups.map((known) => -known).join(" ")}\n`);
  };
}
