import { type BoxLimits, boxLimits } from "./box-limits.js";
import { startDockerBox } from "./docker-box.js";
import { ensureImage } from "./image.js";
import type { Outfit, Sandbox } from "./sandbox.js";

/** A container for each box: no network, no mount of the host, no privileges. */
export function dockerSandbox(limits: BoxLimits = boxLimits): Sandbox {
  // Working out a tag means bundling, which is too slow to do for every box.
  const tags = new Map<string, string>();

  async function prepare(outfit: Outfit, report: (line: string) => void) {
    const tag = await ensureImage(outfit.program, report);
    tags.set(JSON.stringify(outfit), tag);
    return tag;
  }

  return {
    kind: "docker",
    prepare,
    async start(options) {
      const { outfit = {} } = options;
      const tag = tags.get(JSON.stringify(outfit)) ?? (await prepare(outfit, () => {}));
      return startDockerBox(tag, options, limits);
    },
  };
}
