import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import Docker from "dockerode";
import { engineStatus, requireEngine, unlessMissing } from "./engine.js";
import { buildImage } from "./image-build.js";
import { buildContext, imageInputs } from "./image-inputs.js";
import { installProgram, programDigest } from "./program-install.js";
import type { Program } from "./sandbox.js";
import { scratchFolder } from "./scratch-folder.js";
import { sharedWork } from "./shared-work.js";
import { packTree } from "./tree-tar.js";

export { imageContents } from "./image-contents.js";

/** Where a program's image has `bin/<name>`. */
export const programFolder = "/opt/program";

const builds = sharedWork();

/** Whether an engine answers and has the image that this copy of Botyard would build. */
export async function hasImage(): Promise<boolean> {
  if (!(await engineStatus()).reachable) return false;
  return exists(new Docker(), (await imageInputs()).tag);
}

/** Builds whatever is missing of the image for a box with this program. Resolves with its tag. */
export async function ensureImage(
  program: Program | undefined,
  report: (line: string) => void,
): Promise<string> {
  const { docker, architecture } = await requireEngine();
  const ensure = (tag: string, build: () => Promise<void>) =>
    builds(tag, async () => {
      if (!(await exists(docker, tag))) await build();
    });

  const inputs = await imageInputs();
  await ensure(inputs.tag, async () => {
    report(`Building the image ${inputs.tag}. The first build takes a few minutes.`);
    await buildImage(docker, packTree(await buildContext(inputs), 0), inputs, report);
  });
  if (!program) return inputs.tag;

  const platform = { os: "linux", arch: architecture === "amd64" ? "x64" : architecture };
  const tag = `${inputs.tag}-${program.name}-${programDigest(program, platform)}`;
  await ensure(tag, async () => {
    report(`Installing ${program.package} ${program.version} for the image ${tag}`);
    await using scratch = await scratchFolder(3600);
    await installProgram(program, platform, join(scratch.path, "program"));
    const dockerfile = `FROM ${inputs.tag}\nCOPY program ${programFolder}\n`;
    await writeFile(join(scratch.path, "Dockerfile"), dockerfile);
    const context = { context: scratch.path, src: ["Dockerfile", "program"] };
    await buildImage(docker, context, { tag, base: undefined }, report);
  });
  return tag;
}

async function exists(docker: Docker, tag: string): Promise<boolean> {
  return (await docker.getImage(tag).inspect().catch(unlessMissing)) !== undefined;
}
