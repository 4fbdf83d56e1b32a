import { setTimeout } from "node:timers/promises";
import type Docker from "dockerode";
import { execAsBuilder } from "./container-exec.js";
import { killBuilderProcesses } from "./container-stop.js";
import type { Box } from "./sandbox.js";

const killAttempts = 10;

/** Keeps commands and stops in the order in which they were asked for. */
export function containerPrograms(
  docker: Docker,
  image: string,
  container: Docker.Container,
): Pick<Box, "exec" | "stopPrograms"> {
  const running = new Set<Promise<number>>();
  let lastStop: Promise<unknown> = Promise.resolve();

  async function stop(commands: Promise<number>[]): Promise<void> {
    const ended = Promise.allSettled(commands).then(() => true);
    for (let attempt = 0; attempt < killAttempts; attempt++) {
      if (!(await killBuilderProcesses(docker, image, container))) continue;
      // A command that the engine had yet to start escapes, and needs another attempt.
      if (await Promise.race([ended, setTimeout(1000, false, { ref: false })])) return;
    }
    throw new Error("its programs could not be stopped");
  }

  return {
    exec(command, options = {}) {
      const ended = lastStop.then(() => execAsBuilder(container, command, options));
      running.add(ended);
      return ended.finally(() => running.delete(ended));
    },
    stopPrograms() {
      const commands = [...running];
      const stopped = lastStop.then(() => stop(commands));
      lastStop = stopped.catch(() => {});
      return stopped;
    },
  };
}
