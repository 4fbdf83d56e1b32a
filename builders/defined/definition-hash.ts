import { createHash } from "node:crypto";
import type { Tree } from "../../sandbox/tree.js";
import type { Definition } from "./definition.js";

const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Files count as what lands in the box, so the hash is the same wherever the host keeps them. */
export function definitionHash(definition: Definition, home: Tree): string {
  const files = home.map((entry) =>
    entry.kind === "file" ? { ...entry, bytes: sha256(entry.bytes) } : entry,
  );
  return sha256(JSON.stringify({ ...definition, files }, withSortedKeys)).slice(0, 16);
}
