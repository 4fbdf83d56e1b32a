import type { BoxImage } from "./box-image.js";
import { type BoxLimits, boxLimits } from "./box-limits.js";
import { startDockerBox } from "./docker-box.js";
import { ensureImage } from "./image.js";
import type { Outfit, Sandbox } from "./sandbox.js";

const keyOf = ({ program, image }: Outfit): string => JSON.stringify([program, image]);

/** A container for each box: no network, no mount of the host, no privileges. */
export function dockerSandbox(limits: BoxLimits = boxLimits): Sandbox {
  // Working out a tag means bundling, which is too slow to do for every box.
  const images = new Map<string, BoxImage>();

  async function prepare(outfit: Outfit, report: (line: string) => void): Promise<BoxImage> {
    const image = await ensureImage(outfit, report);
    images.set(keyOf(outfit), image);
    return image;
  }

  return {
    kind: "docker",
    prepare: async (outfit, report) => (await prepare(outfit, report)).tag,
    async start(options) {
      const { outfit = {} } = options;
      const image = images.get(keyOf(outfit)) ?? (await prepare(outfit, () => {}));
      return startDockerBox(image, options, limits);
    },
  };
}
