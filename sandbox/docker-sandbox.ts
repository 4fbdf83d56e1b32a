import { type BoxLimits, boxLimits } from "./box-limits.js";
import { startDockerBox } from "./docker-box.js";
import { ensureImage } from "./image.js";
import type { Program, Sandbox } from "./sandbox.js";

/** A container for each box: no network, no mount of the host, no privileges. */
export function dockerSandbox(limits: BoxLimits = boxLimits): Sandbox {
  // Working out a tag means bundling, which is too slow to do for every box.
  const tags = new Map<string, string>();
  const keyOf = (program: Program | undefined) => JSON.stringify(program ?? null);

  async function prepare(program: Program | undefined, report: (line: string) => void) {
    const tag = await ensureImage(program, report);
    tags.set(keyOf(program), tag);
    return tag;
  }

  return {
    kind: "docker",
    prepare,
    async start(options) {
      const tag = tags.get(keyOf(options.program)) ?? (await prepare(options.program, () => {}));
      return startDockerBox(tag, options, limits);
    },
  };
}
