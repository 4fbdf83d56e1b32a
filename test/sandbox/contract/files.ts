import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import { type Tree, textFile } from "../../../sandbox/tree.js";
import { hostFolder, node, pathsOf, sh, startBox } from "../boxes.js";

const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const tree: Tree = [
  { kind: "file", path: "bytes.bin", bytes: everyByte, executable: false },
  { kind: "folder", path: "empty" },
  textFile("empty.txt", ""),
  { kind: "folder", path: "node_modules" },
  { kind: "folder", path: "node_modules/.bin" },
  { kind: "link", path: "node_modules/.bin/tool", target: "../tool.sh" },
  { kind: "file", path: "node_modules/tool.sh", bytes: Buffer.from("echo ran"), executable: true },
  textFile(`${"ü".repeat(90)} long.txt`, "a long name"),
];

export function fileContract(sandbox: Sandbox): void {
  it("round-trips files, exec bits, links and empty folders", async () => {
    const box = await startBox(sandbox);
    await box.put(tree, "deep/bot");
    expect((await sh(box, "deep/bot/node_modules/.bin/tool")).stdout).toBe("ran\n");
    expect(await box.snapshot("deep/bot")).toEqual({ status: "copied", tree, leftOut: [] });
  });

  it("starts with an outfit's files in the home folder", async () => {
    const box = await startBox(sandbox, { outfit: { home: tree } });
    const script = "cd && pwd && node_modules/.bin/tool && rmdir empty && cat ./*long.txt";
    expect((await sh(box, script)).stdout).toBe(`${box.home}\nran\na long name`);
  });

  it("lets commands change what was put, parent folders included", async () => {
    const box = await startBox(sandbox);
    await box.put([textFile("a/b/c.txt", "1")]);
    await box.put([textFile("b/c.txt", "2")], "a");
    const script = "echo 3 >>a/b/c.txt && cat a/b/c.txt && touch a/new && rm -r a";
    expect(await sh(box, script)).toMatchObject({ code: 0, stdout: "23\n" });
  });

  it("refuses paths outside the work folder, and does not put through a link", async () => {
    const [box, outside] = [await startBox(sandbox), await hostFolder()];
    await expect(box.put([textFile("../x", "")])).rejects.toThrow("not a plain relative path");
    await expect(box.put([], "../x")).rejects.toThrow("not below the work folder");
    await expect(box.snapshot("/")).rejects.toThrow("not below the work folder");
    await sh(box, `ln -s ${outside} bot`);
    await box.put([textFile("x", "")], "bot");
    expect(await readdir(outside)).toEqual([]);
    expect(pathsOf(await box.snapshot("bot")).kept).toEqual(["x"]);
  });

  it("takes a missing folder for an empty one", async () => {
    const box = await startBox(sandbox);
    expect(await box.snapshot("no/bot")).toEqual({ status: "copied", tree: [], leftOut: [] });
  });

  it("leaves out special files, and links that lead out at any depth", async () => {
    const [box, outside] = [await startBox(sandbox), await hostFolder()];
    await writeFile(join(outside, "secret"), "of the host");
    await sh(
      box,
      `mkdir -p bot/sub; cd bot; touch file; mkfifo pipe; ln -s ${outside}/secret sub/absolute
       ln -s ../../x sub/up; ln -s ../file sub/fine; ln -s . a; ln -s a/.. b; ln -s loop loop`,
    );
    expect(pathsOf(await box.snapshot("bot"))).toEqual({
      kept: ["a", "file", "sub", "sub/fine"],
      leftOut: ["b", "loop", "pipe", "sub/absolute", "sub/up"],
    });
  });

  it("copies nothing when a link or a file stands in place of the folder", async () => {
    const [box, outside] = [await startBox(sandbox), await hostFolder()];
    await writeFile(join(outside, "secret"), "of the host");
    await sh(
      box,
      `ln -s ${outside} out; mkdir -p real/sub; touch real/sub/x file; ln -s real in; ln -s o o`,
    );
    for (const folder of ["out", "out/", "in", "in/sub", "file", "file/sub", "o"]) {
      expect(pathsOf(await box.snapshot(folder)), folder).toEqual({ kept: [], leftOut: ["."] });
    }
  });

  it("gives each hard link the file's content", async () => {
    const box = await startBox(sandbox);
    await sh(box, "mkdir bot; printf same >bot/a; ln bot/a bot/b");
    const both = [textFile("a", "same"), textFile("b", "same")];
    expect(await box.snapshot("bot")).toEqual({ status: "copied", tree: both, leftOut: [] });
  });

  it("accounts for what is unreadable, and copies the rest", async () => {
    const box = await startBox(sandbox);
    await sh(box, "mkdir -p bot/shut; cd bot; touch open locked shut/x; chmod 000 locked shut");
    const { kept, leftOut } = pathsOf(await box.snapshot("bot"));
    expect(kept).toContain("open");
    expect([...kept, ...leftOut]).toEqual(expect.arrayContaining(["locked", "shut"]));
  });

  it.each([
    ["a sparse terabyte", 'fs.writeFileSync("f", ""); fs.truncateSync("f", 1e12)', "100 MB"],
    [
      "hard links that add up to too much",
      'fs.writeFileSync("f", Buffer.alloc(1e6)); for (let i = 0; i < 100; i++) fs.linkSync("f", "l" + i)',
      "100 MB",
    ],
    ["too many files", 'for (let i = 0; i <= 20000; i++) fs.writeFileSync("f" + i, "")', "entries"],
    ["too deep a tree", 'fs.mkdirSync("d/".repeat(41), { recursive: true })', "deep"],
  ])("refuses %s, and stays usable", async (_name, source, reason) => {
    const box = await startBox(sandbox);
    await box.put([], "bot");
    await node(box, `import fs from "node:fs"; ${source}`, { cwd: "bot" });
    const refusal = { status: "refused", reason: expect.stringContaining(reason) };
    expect(await box.snapshot("bot")).toEqual(refusal);
    await box.put([textFile("x", "")], "other");
    expect(pathsOf(await box.snapshot("other")).kept).toEqual(["x"]);
  });
}
