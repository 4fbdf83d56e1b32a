import type { Tree, TreeEntry } from "./tree.js";
import { linkFaults } from "./tree-links.js";
import { parentsOf, pathFault, stepsTo } from "./tree-paths.js";

export type LeftOut = { path: string; reason: string };

export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}

/** Parts what is safe to write from what is not. Of two entries with one path, the last counts. */
export function filterTree(entries: Tree): { tree: Tree; leftOut: LeftOut[] } {
  const latest = new Map(entries.map((entry) => [entry.path, entry]));
  const isFolder = (path: string) => (latest.get(path)?.kind ?? "folder") === "folder";
  const leftOut: LeftOut[] = [];
  const keep = (tree: Tree, fault: (path: string) => string | undefined) =>
    tree.filter(({ path }) => {
      const reason = fault(path);
      if (reason) leftOut.push({ path, reason });
      return !reason;
    });

  const placed = keep(
    [...latest.values()].sort(byPath),
    (path) =>
      pathFault(path) ?? (parentsOf(path).every(isFolder) ? undefined : "below a link or a file"),
  );
  const faults = linkFaults(placed);
  return { tree: keep(placed, (path) => faults.get(path)), leftOut };
}

/**
 * The tree as it is to be written into `folder`: every parent has an entry, ahead of its children.
 * Throws if any entry is unsafe, which no entry of a snapshot is.
 */
export function writableTree(entries: Tree, folder = "."): Tree {
  const { tree, leftOut } = filterTree(entries);
  const [unsafe] = leftOut;
  if (unsafe) throw new Error(`Cannot write ${JSON.stringify(unsafe.path)}: ${unsafe.reason}.`);

  const steps = stepsTo(folder);
  const prefix = steps.length > 0 ? `${steps.at(-1)}/` : "";
  const moved = tree.map((entry) => ({ ...entry, path: prefix + entry.path }));
  const all = new Map<string, TreeEntry>();
  for (const path of [...steps, ...moved.flatMap((entry) => parentsOf(entry.path))]) {
    all.set(path, { kind: "folder", path });
  }
  for (const entry of moved) all.set(entry.path, entry);
  return [...all.values()].sort(byPath);
}
