import { removeLeftovers } from "../sandbox/leftovers.js";
import type { JsonOption } from "./options.js";
import { print } from "./print.js";

export async function cleanCommand(options: JsonOption): Promise<void> {
  const removed = await removeLeftovers();
  print(
    options,
    removed,
    `Removed ${removed.containers} containers and ${removed.folders} temporary folders.`,
  );
}
