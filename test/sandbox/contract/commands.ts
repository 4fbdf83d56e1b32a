import { expect, it, onTestFinished, vi } from "vitest";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import { launch, node, pathsOf, run, sh, startBox } from "../boxes.js";

export function commandContract(sandbox: Sandbox): void {
  it("keeps the two outputs apart and gives the exit code", async () => {
    const box = await startBox(sandbox);
    const result = await sh(box, "echo out; echo err >&2; exit 3");
    expect(result).toEqual({ code: 3, stdout: "out\n", stderr: "err\n" });
    expect((await run(box, ["printf", "%s|", "a b", "$HOME", ""])).stdout).toBe("a b|$HOME||");
  });

  it("gives 127 for a missing program or folder, and 128 + n after signal n", async () => {
    const box = await startBox(sandbox);
    expect(await box.exec(["no-such-program"])).toBe(127);
    expect(await box.exec(["true"], { cwd: "no-such-folder" })).toBe(127);
    expect((await sh(box, "kill -s TERM $$")).code).toBe(143);
    expect((await sh(box, "kill -s KILL $$")).code).toBe(137);
  });

  it("passes the given variables and none of the host's", async () => {
    vi.stubEnv("OPENAI_API_KEY", "key-of-the-host");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { stdout } = await run(await startBox(sandbox), ["env"], { env: { GIVEN: "a=b c" } });
    expect(stdout).toContain("GIVEN=a=b c\n");
    expect(stdout).not.toContain("key-of-the-host");
  });

  it("ends `cat`, with input attached and without", async () => {
    const box = await startBox(sandbox);
    const input = "é".repeat(1_500_000);
    const { code, stdout } = await run(box, ["cat"], { stdin: Buffer.from(input) });
    expect([code, stdout === input]).toEqual([0, true]);
    expect(await run(box, ["cat"])).toEqual({ code: 0, stdout: "", stderr: "" });
    expect(await box.exec(["cat"], { stdin: Buffer.alloc(0) })).toBe(0);
  });

  it("ends a command that leaves its input unread", async () => {
    const box = await startBox(sandbox);
    expect((await sh(box, "exit 4", { stdin: Buffer.alloc(8_000_000) })).code).toBe(4);
  });

  it("waits for a command that has closed its output, but not for its children", async () => {
    const box = await startBox(sandbox);
    expect((await sh(box, "exec >&- 2>&-; sleep 0.3; exit 5")).code).toBe(5);
    expect(await sh(box, "sleep 600 & echo done")).toMatchObject({ code: 0, stdout: "done\n" });
    expect(await box.exec(["sh", "-c", "yes & exit 6"])).toBe(6);
  });

  it("runs programs from the work folder, HOME and TMPDIR", async () => {
    const script = `for at in . "$HOME" "$TMPDIR"; do
      printf '#!/bin/sh\\necho ran\\n' >"$at/tool" && chmod +x "$at/tool" && "$at/tool"; done`;
    expect((await sh(await startBox(sandbox), script)).stdout).toBe("ran\nran\nran\n");
  });

  it("has `desk` on the PATH, and `openai` for import and require", async () => {
    const box = await startBox(sandbox);
    expect((await run(box, ["desk", "--help"])).stdout).toContain("desk submit");
    await box.put([], "bot/deep");
    const cwd = "bot/deep";
    const imported = await node(box, 'import A from "openai"; console.log(A.name)', { cwd });
    const required = await run(box, ["node", "-p", 'require("openai").OpenAI.name'], { cwd });
    expect([imported.stdout, required.stdout]).toEqual(["OpenAI\n", "OpenAI\n"]);
  });

  it("does not keep a flood of output in the host's memory", async () => {
    const box = await startBox(sandbox);
    const before = process.memoryUsage.rss();
    let [bytes, peak] = [0, before];
    await box.exec(["head", "-c", "600000000", "/dev/zero"], {
      onOutput(chunk) {
        bytes += chunk.length;
        peak = Math.max(peak, process.memoryUsage.rss());
      },
    });
    expect(bytes).toBe(600_000_000);
    expect(peak - before).toBeLessThan(200_000_000);
  });

  it("lets nothing write after the deadline, not even an orphan that ignores TERM", async () => {
    const box = await startBox(sandbox);
    const late = "trap '' TERM; until [ -e go ]; do sleep 0.05; done; touch bot/late";
    await sh(box, `mkdir bot; touch bot/early; (${late}) >/dev/null 2>&1 &`);
    const { ended } = await launch(box, ["sh", "-c", `echo up; ${late}`]);
    await box.stopPrograms();
    expect(await ended).toBe(137);
    await sh(box, "touch go; sleep 2");
    expect(pathsOf(await box.snapshot("bot")).kept).toEqual(["early"]);
  });

  it("stops a command that has only just been asked for", async () => {
    const box = await startBox(sandbox);
    const ended = box.exec(["sleep", "600"]);
    await Promise.all([box.stopPrograms(), box.stopPrograms()]);
    expect(await ended).toBe(137);
  });

  it("stops nothing in another box", async () => {
    const [box, other] = await Promise.all([startBox(sandbox), startBox(sandbox)]);
    const waiting = "echo up; until [ -e go ]; do sleep 0.05; done";
    const { ended } = await launch(other, ["sh", "-c", waiting]);
    await box.stopPrograms();
    await sh(other, "touch go");
    expect(await ended).toBe(0);
  });
}
