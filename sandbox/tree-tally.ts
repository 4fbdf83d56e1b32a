import type { Snapshot, Tree } from "./tree.js";
import { byPath, filterTree, type LeftOut } from "./tree-filter.js";
import { treeLimits } from "./tree-limits.js";

export const specialFile = "a special file";

/** Counts entries before their content is read. Returns a refusal once a limit is passed. */
export function treeTally(): (path: string, size: number) => Snapshot | undefined {
  let entries = 0;
  let bytes = 0;
  const refuse = (what: string): Snapshot => ({ status: "refused", reason: `it holds ${what}` });
  return (path, size) => {
    entries += 1;
    bytes += size;
    if (bytes > treeLimits.bytes) return refuse(`more than ${treeLimits.bytes / 1e6} MB`);
    if (entries > treeLimits.entries) return refuse(`more than ${treeLimits.entries} entries`);
    if (path.split("/").length > treeLimits.depth) {
      return refuse(`folders more than ${treeLimits.depth} deep`);
    }
    if (Buffer.byteLength(path) > treeLimits.pathBytes) {
      return refuse(`a path longer than ${treeLimits.pathBytes} bytes`);
    }
    return undefined;
  };
}

export function copied(entries: Tree, skipped: readonly LeftOut[] = []): Snapshot {
  const { tree, leftOut } = filterTree(entries);
  return { status: "copied", tree, leftOut: [...skipped, ...leftOut].sort(byPath) };
}

/** The snapshot of a link or a file that stands where a folder should be. */
export function notAFolder(): Snapshot {
  return copied([], [{ path: ".", reason: "a link or a file in place of the folder" }]);
}
