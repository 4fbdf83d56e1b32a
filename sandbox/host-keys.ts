import { InputError } from "../domain/input-error.js";
import type { Tree } from "./tree.js";

/** A shorter value, such as the `none` that a local server is given, is found in any text. */
const shortestKey = 16;

/** `holder` names the bytes in the error. */
export function refuseHostKeys(holder: string, bytes: Buffer): void {
  for (const [name, value = ""] of Object.entries(process.env)) {
    const key = value.trim();
    if (/(KEY|TOKEN|SECRET)$/.test(name) && key.length >= shortestKey && bytes.includes(key)) {
      throw new InputError(`${holder} holds the value of ${name}, and no key may enter the box`);
    }
  }
}

/** A folder of code often has a `.env` file in it. `prefix` goes before a path in the error. */
export function refuseHostKeysIn(prefix: string, tree: Tree): void {
  for (const entry of tree) {
    if (entry.kind === "file") refuseHostKeys(prefix + entry.path, entry.bytes);
  }
}
