import { mkdir, readdir } from "node:fs/promises";
import { InputError } from "../domain/input-error.js";

/** Throws an `InputError` unless the path is free, or an empty folder. */
export async function requireUnused(folder: string): Promise<void> {
  const entries = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw new InputError(`--out: ${folder} cannot be used as a folder: ${error.message}`);
  });
  if (entries.length > 0) {
    throw new InputError(
      `--out: ${folder} is not empty, and nothing is overwritten. Name a new folder.`,
    );
  }
}

export async function makeNewFolder(folder: string): Promise<void> {
  await requireUnused(folder);
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new InputError(`--out: ${folder} cannot be made: ${error.message}`);
  });
}
