import { constants, type Stats } from "node:fs";
import { lstat, mkdir, open, opendir, readlink, rm, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Snapshot, Tree, TreeEntry } from "./tree.js";
import { type LeftOut, writableTree } from "./tree-filter.js";
import { copied, notAFolder, specialFile, treeTally } from "./tree-tally.js";

type Found = { path: string; stats: Stats };

/**
 * Reads a folder of the host with the filter and limits of a box's snapshot. No link is followed,
 * not even `folder` itself. A missing folder is an empty tree.
 */
export async function readTree(folder: string): Promise<Snapshot> {
  const root = resolve(folder);
  const rootStats = await lstat(root).catch(unlessUnreadable);
  if (!rootStats) return copied([]);
  if (!rootStats.isDirectory()) return notAFolder();

  // All sizes are added up first, so that nothing of an oversized tree is read.
  const tally = treeTally();
  const found: Found[] = [];
  const leftOut: LeftOut[] = [];
  for await (const { path, stats } of walk(root, "")) {
    const refusal = tally(path, stats?.isFile() ? stats.size : 0);
    if (refusal) return refusal;
    if (!stats) leftOut.push({ path, reason: "unreadable" });
    else if (isSpecial(stats)) leftOut.push({ path, reason: specialFile });
    else found.push({ path, stats });
  }

  const entries: TreeEntry[] = [];
  for (const { path, stats } of found) {
    const entry = await readEntry(root, { path, stats }).catch(unlessUnreadable);
    if (entry) entries.push(entry);
    else leftOut.push({ path, reason: "unreadable" });
  }
  return copied(entries, leftOut);
}

/**
 * Writes a tree into a folder, which is made if need be. Throws, having written nothing, if an
 * entry would lead out of it. Files and links that are in the way are replaced, never followed.
 */
export async function writeTree(tree: Tree, folder: string): Promise<void> {
  const entries = writableTree(tree);
  await mkdir(folder, { recursive: true });
  for (const entry of entries) {
    const path = join(folder, entry.path);
    const existing = await lstat(path).catch(unlessUnreadable);
    if (existing?.isDirectory() && entry.kind === "folder") continue;
    if (existing) await rm(path);
    if (entry.kind === "folder") await mkdir(path);
    else if (entry.kind === "link") await symlink(entry.target, path);
    else await writeFile(path, entry.bytes, { flag: "wx", mode: entry.executable ? 0o755 : 0o644 });
  }
}

async function* walk(root: string, below: string): AsyncGenerator<{ path: string; stats?: Stats }> {
  const listing = await opendir(join(root, below)).catch(unlessUnreadable);
  if (!listing) return yield { path: below || "." };
  for await (const { name } of listing) {
    const path = below ? `${below}/${name}` : name;
    const stats = await lstat(join(root, path)).catch(unlessUnreadable);
    yield { path, stats };
    if (stats?.isDirectory()) yield* walk(root, path);
  }
}

function isSpecial(stats: Stats): boolean {
  return !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();
}

async function readEntry(root: string, { path, stats }: Found): Promise<TreeEntry | undefined> {
  const source = join(root, path);
  if (stats.isDirectory()) return { kind: "folder", path };
  if (stats.isSymbolicLink()) return { kind: "link", path, target: await readlink(source) };

  // A running program may have swapped the file for a link or a FIFO, or grown it, since the walk.
  const file = await open(source, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const opened = await file.stat();
    if (!opened.isFile() || opened.ino !== stats.ino || opened.dev !== stats.dev) return undefined;
    const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
    const bytes = buffer.subarray(0, bytesRead);
    return { kind: "file", path, bytes, executable: (stats.mode & 0o100) !== 0 };
  } finally {
    await file.close();
  }
}

/** Swallows what the folder's content can cause, but no fault of the host such as `EIO`. */
export function unlessUnreadable(error: NodeJS.ErrnoException): undefined {
  const causedByContent = ["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENXIO", "EINVAL"];
  if (causedByContent.includes(error.code ?? "")) return undefined;
  throw error;
}
