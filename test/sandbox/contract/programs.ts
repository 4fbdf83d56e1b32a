import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import Docker from "dockerode";
import { expect, it, onTestFinished, vi } from "vitest";
import { InputError } from "../../../domain/input-error.js";
import type { Program, Sandbox } from "../../../sandbox/sandbox.js";
import { textFile } from "../../../sandbox/tree.js";
import { packTree } from "../../../sandbox/tree-tar.js";
import { hostFolder, run, startBox } from "../boxes.js";

/** A package in a local tarball, so that no registry is needed. */
async function localProgram(): Promise<Program> {
  const folder = await hostFolder();
  vi.stubEnv("XDG_CACHE_HOME", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const manifest = {
    name: "greeter",
    version: "1.0.0",
    bin: { greet: "greet.sh" },
    scripts: { postinstall: "exit 1" },
  };
  const files = [
    textFile("package/package.json", JSON.stringify(manifest)),
    textFile("package/greet.sh", "#!/bin/sh\necho hello\n"),
    ...["linux", "darwin"].map((os) =>
      textFile(`package/${os}-${process.arch}.sh`, `#!/bin/sh\necho ${os}\n`),
    ),
  ];
  const tarball = join(folder, "greeter.tar");
  await writeFile(tarball, packTree(files, 0));
  return { name: "greet", package: "greeter", version: `file:${tarball}` };
}

export function programContract(sandbox: Sandbox): void {
  async function prepare(program: Program, report: (line: string) => void = () => {}) {
    const tag = await sandbox.prepare({ program }, report);
    if (!tag) return;
    const image = new Docker().getImage(tag);
    onTestFinished(() => image.remove().catch(() => {}));
  }

  it("installs a program once, without its install scripts, for the boxes that ask", async () => {
    const program = await localProgram();
    const lines: string[] = [];
    const report = (line: string) => void lines.push(line);
    await Promise.all([prepare(program, report), prepare(program, report)]);
    await prepare(program, report);
    expect(lines.filter((line) => line.startsWith("Installing"))).toHaveLength(1);
    expect((await run(await startBox(sandbox, { outfit: { program } }), ["greet"])).stdout).toBe(
      "hello\n",
    );
    expect(await (await startBox(sandbox)).exec(["greet"])).toBe(127);
  });

  it("runs the executable of the box's platform", async () => {
    const program = { ...(await localProgram()), executable: "greeter/{os}-{arch}.sh" };
    await prepare(program);
    const { stdout } = await run(await startBox(sandbox, { outfit: { program } }), ["greet"]);
    expect(stdout.trim()).toBe(sandbox.kind === "docker" ? "linux" : process.platform);
  });

  it("names an executable that the package lacks", async () => {
    const failure = prepare({ ...(await localProgram()), executable: "greeter/none" });
    await expect(failure).rejects.toThrow(InputError);
    await expect(failure).rejects.toThrow("has no file node_modules/greeter/none");
  });
}
