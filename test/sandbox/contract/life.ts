import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { isGone } from "../../../sandbox/owner.js";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import { containersOf, launch, startBox, until } from "../boxes.js";
import { foldersOf, startRunner } from "../runner-process.js";

export function lifeContract(sandbox: Sandbox): void {
  const containers = async (pid: number) => (sandbox.kind === "docker" ? containersOf(pid) : []);

  it("is gone once disposed of, however often, and then rejects every call", async () => {
    const box = await startBox(sandbox);
    const { ended } = await launch(box, ["sh", "-c", "echo up; sleep 600"]);
    expect(await foldersOf(process.pid)).toHaveLength(1);
    await Promise.race([box[Symbol.asyncDispose](), box[Symbol.asyncDispose]()]);
    expect([await containers(process.pid), await foldersOf(process.pid)]).toEqual([[], []]);
    const calls = [box.exec(["true"]), box.put([]), box.connect(1), box.snapshot("bot")];
    const all = [ended, box.stopPrograms(), ...calls];
    await Promise.all(all.map((call) => expect(call).rejects.toThrow("disposed of")));
  });

  it("ends by itself when its lifetime is over", async () => {
    const work = startBox(sandbox, { lifetimeSeconds: 3 }).then((b) => b.exec(["sleep", "600"]));
    await expect(work).rejects.toThrow("its lifetime ran out");
    await until(async () => (await containers(process.pid)).length === 0);
  });

  it.each([
    ["is killed", ["SIGKILL"]],
    ["gets a second Ctrl-C while it cleans up", ["SIGINT", "SIGINT"]],
  ] as const)("leaves nothing behind when its runner %s", async (_name, signals) => {
    const runner = await startRunner(sandbox.kind);
    const [folder = ""] = await foldersOf(runner.pid);
    expect(existsSync(folder)).toBe(true);
    expect(await containers(runner.pid)).toHaveLength(sandbox.kind === "docker" ? 1 : 0);

    for (const signal of signals) await runner.signal(signal);
    await until(() => isGone(runner.pid) && !existsSync(folder));
    await until(async () => (await containers(runner.pid)).length === 0);
    if (sandbox.kind === "process") await until(() => isGone(runner.programPid));
  });

  it("lets its runner exit once it is disposed of", async () => {
    const runner = await startRunner(sandbox.kind);
    expect(await runner.finish()).toBe(0);
  });
}
