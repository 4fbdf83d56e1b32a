import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, cp, readdir, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { packageRoot } from "../../sandbox/package-root.js";
import type { SandboxKind } from "../../sandbox/sandbox.js";
import { scratchPrefix } from "../../sandbox/scratch-folder.js";
import { hostFolder } from "./boxes.js";

export async function foldersOf(pid: number): Promise<string[]> {
  const names = await readdir(tmpdir());
  const own = names.filter((name) => name.startsWith(`${scratchPrefix()}${pid}-`));
  return own.map((name) => join(tmpdir(), name));
}

/** Runs `runner-program.ts` as the leader of a process group, as a terminal would. */
export async function startRunner(kind: SandboxKind) {
  const child = spawn(process.execPath, [await compiledRunner(), kind], {
    detached: true,
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "exit");
  const nextOutput = () => Promise.race([once(child.stdout, "data"), exited]);
  const [output] = await nextOutput();
  const { pid } = child;
  if (!Buffer.isBuffer(output) || pid === undefined) throw new Error("The runner did not start.");
  return {
    pid,
    programPid: Number(output.toString()),
    async signal(signal: NodeJS.Signals): Promise<void> {
      process.kill(-pid, signal);
      await nextOutput();
    },
    async finish(): Promise<unknown> {
      child.stdin.end();
      return (await exited)[0];
    },
  };
}

// Node 20 cannot run TypeScript, and `dist/` may be stale. The bundle goes where `sandbox/` would
// be in a copy of the package, so that it finds `docker/` beside it.
async function compiledRunner(): Promise<string> {
  const root = await hostFolder();
  await copyFile(join(packageRoot, "package.json"), join(root, "package.json"));
  await symlink(join(packageRoot, "node_modules"), join(root, "node_modules"));
  await cp(join(packageRoot, "docker"), join(root, "docker"), { recursive: true });
  const outfile = join(root, "sandbox/runner.js");
  await build({
    entryPoints: [join(packageRoot, "test/sandbox/runner-program.ts")],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
  });
  return outfile;
}
