import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { installProgram, programDigest } from "./program-install.js";
import type { Program } from "./sandbox.js";
import { scratchFolder } from "./scratch-folder.js";
import { sharedWork } from "./shared-work.js";

const installs = sharedWork();

/** Installs a program for this machine, unless it was before. Resolves with its `bin` folder. */
export async function cachedProgram(
  program: Program,
  report: (line: string) => void,
): Promise<string> {
  const platform = { os: process.platform, arch: process.arch };
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "botyard");
  const folder = join(cache, `${program.name}-${programDigest(program, platform)}`);
  await installs(folder, async () => {
    if (existsSync(folder)) return;
    report(`Installing ${program.package} ${program.version} in ${folder}`);
    await mkdir(cache, { recursive: true });
    await using scratch = await scratchFolder(3600, cache);
    const staged = join(scratch.path, "program");
    await installProgram(program, platform, staged);
    await rename(staged, folder).catch((error) => {
      // Another runner may have finished first.
      if (!existsSync(folder)) throw error;
    });
  });
  return join(folder, "bin");
}
