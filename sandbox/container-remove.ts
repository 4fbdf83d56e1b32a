import { setTimeout } from "node:timers/promises";
import type Docker from "dockerode";
import { refusalStatus } from "./engine.js";

const patienceMs = 60_000;

/** Resolves once the container and its volume are gone, whoever removed them. */
export async function removeContainer(container: Docker.Container): Promise<void> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      await container.remove({ force: true, v: true });
      return;
    } catch (error) {
      const status = refusalStatus(error);
      if (status === 404) return;
      // The engine refuses while its own removal of an ended container is under way.
      if (status === undefined || Date.now() > deadline) throw error;
      await setTimeout(25);
    }
  }
}
