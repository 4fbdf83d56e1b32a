import { posix } from "node:path";

/** Why a path cannot be written below a folder of any host, or nothing if it can. */
export function pathFault(path: string): string | undefined {
  const names = path.split("/");
  if (names.some((name) => name === "" || name === "." || name === "..")) {
    return "not a plain relative path";
  }
  // U+FFFD stands for bytes that were not UTF-8, so the real name is lost.
  const portable = !/[\0\\\uFFFD]/.test(path) && names.every((n) => Buffer.byteLength(n) <= 255);
  return portable ? undefined : "a name that not every file system can hold";
}

/** `a/b/c` has the parents `a` and `a/b`. */
export function parentsOf(path: string): string[] {
  const names = path.split("/");
  return names.slice(1).map((_, index) => names.slice(0, index + 1).join("/"));
}

/** The folders that lead from the work folder to `folder`, itself included. */
export function stepsTo(folder: string): string[] {
  const path = posix.normalize(folder).replace(/(.)\/$/, "$1");
  if (path === ".") return [];
  if (pathFault(path)) throw new Error(`${JSON.stringify(folder)} is not below the work folder.`);
  return [...parentsOf(path), path];
}
