import { readFile, realpath, stat } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { InputError } from "../../domain/input-error.js";
import type { Tree } from "../../sandbox/tree.js";
import { readTree } from "../../sandbox/tree-files.js";
import { filterTree, writableTree } from "../../sandbox/tree-filter.js";
import { treeLimits } from "../../sandbox/tree-limits.js";
import { treeTally } from "../../sandbox/tree-tally.js";
import { belowHome, type Definition } from "./definition.js";

/** Reads a definition's `files`, whose paths start from `folder`, as they will lie in the box. */
export async function homeFiles(files: Definition["files"], folder: string): Promise<Tree> {
  const root = await realpath(folder);
  const parts: Tree[] = [];
  for (const [place, source] of Object.entries(files)) {
    const path = belowHome(place);
    if (typeof source !== "string") {
      const { text, executable } = source;
      parts.push([{ kind: "file", path, bytes: Buffer.from(text), executable }]);
      continue;
    }
    const part = await readSource(root, source, path).catch((error: NodeJS.ErrnoException) => {
      const why = error.code === "ENOENT" ? `there is no ${resolve(root, source)}` : error.message;
      throw new InputError(`files: ${source} cannot be copied: ${why}`);
    });
    parts.push(part);
  }
  return joined(parts.flat());
}

async function readSource(root: string, source: string, path: string): Promise<Tree> {
  const named = resolve(root, source);
  const real = await realpath(named);
  if (real !== named && !real.startsWith(root + sep)) {
    throw new Error(`a link leads out of this folder. If ${real} is meant, name that`);
  }
  const stats = await stat(real);
  if (stats.isDirectory()) return readFolder(real, path);
  if (!stats.isFile()) throw new Error("it is neither a file nor a folder");
  if (stats.size > treeLimits.bytes) throw new Error(`it is over ${treeLimits.bytes / 1e6} MB`);
  const executable = (stats.mode & 0o100) !== 0;
  return [{ kind: "file", path, bytes: await readFile(real), executable }];
}

async function readFolder(folder: string, path: string): Promise<Tree> {
  const read = await readTree(folder);
  if (read.status === "refused") throw new Error(read.reason);
  const [unsafe] = read.leftOut;
  if (unsafe) throw new Error(`${unsafe.path} in it is ${unsafe.reason}`);
  return writableTree(read.tree, path);
}

function joined(entries: Tree): Tree {
  const tally = treeTally();
  const kinds = new Map<string, string>();
  for (const entry of entries) {
    const { path, kind } = entry;
    const refusal = tally(path, entry.kind === "file" ? entry.bytes.length : 0);
    if (refusal?.status === "refused") throw new InputError(`files: in all, ${refusal.reason}`);
    const earlier = kinds.get(path);
    if (earlier && (earlier !== "folder" || kind !== "folder")) {
      throw new InputError(`files: two entries write ~/${path}`);
    }
    kinds.set(path, kind);
  }
  const [unsafe] = filterTree(entries).leftOut;
  if (unsafe) throw new InputError(`files: ~/${unsafe.path} is ${unsafe.reason}`);
  return writableTree(entries);
}
