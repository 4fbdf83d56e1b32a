/** Paths are relative, with forward slashes. */
export type TreeEntry =
  | { kind: "file"; path: string; bytes: Buffer; executable: boolean }
  | { kind: "folder"; path: string }
  | { kind: "link"; path: string; target: string };

/** Files held in memory. Parent folders need no entry of their own. */
export type Tree = readonly TreeEntry[];

export type Snapshot =
  /** `leftOut` has what was unsafe to copy: special files, and links that lead out of the folder. */
  | { status: "copied"; tree: Tree; leftOut: { path: string; reason: string }[] }
  /** The folder as a whole is past a limit. */
  | { status: "refused"; reason: string };

export function textFile(path: string, text: string): TreeEntry {
  return { kind: "file", path, bytes: Buffer.from(text), executable: false };
}
