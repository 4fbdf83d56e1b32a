import { InputError } from "../../domain/input-error.js";
import type { Tree } from "../../sandbox/tree.js";
import type { Definition } from "./definition.js";

/** A shorter value, such as the `none` that a local server is given, is found in any text. */
const shortestKey = 16;

/** The folder of an agent's code often has a `.env` file in it. */
export function refuseHostKeys(definition: Definition, home: Tree): void {
  const written = JSON.stringify(definition);
  for (const [name, value = ""] of Object.entries(process.env)) {
    const key = value.trim();
    if (!/(KEY|TOKEN|SECRET)$/.test(name) || key.length < shortestKey) continue;
    const file = home.find((entry) => entry.kind === "file" && entry.bytes.includes(key));
    if (!file && !written.includes(key)) continue;
    const holder = file ? `files: ~/${file.path}` : "the definition";
    throw new InputError(`${holder} holds the value of ${name}, and no key may enter the box`);
  }
}
