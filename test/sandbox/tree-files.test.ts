import { mkdir, readdir, readFile, realpath, symlink, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Tree, type TreeEntry, textFile } from "../../sandbox/tree.js";
import { readTree, writeTree } from "../../sandbox/tree-files.js";
import { filterTree } from "../../sandbox/tree-filter.js";
import { hostFolder, pathsOf } from "./boxes.js";

const link = (path: string, target: string): TreeEntry => ({ kind: "link", path, target });

describe("writeTree", () => {
  it.each<[string, Tree]>([
    ["a path that climbs", [textFile("a/../../x", "")]],
    ["a path from the root", [textFile("/x", "")]],
    ["a path with backslashes", [textFile("..\\x", "")]],
    ["a name that is too long", [textFile("x".repeat(256), "")]],
    ["a link that climbs", [link("a", "../x")]],
    ["a link that leaves and comes back", [link("a", "../inner/x")]],
    ["a chain of links that each look harmless", [link("a", "."), link("b", "a/..")]],
    ["such a chain where case is ignored", [link("A", "."), link("b", "a/..")]],
    [
      "a link with a twin in another case",
      [link("A", "."), textFile("a/x", ""), link("b", "a/..")],
    ],
    ["a file below a link", [link("a", "."), textFile("a/x", "")]],
    ["a link below a link", [link("a", "."), link("a/b", "..")]],
  ])("writes nothing of a tree with %s", async (_name, tree) => {
    const outer = await hostFolder();
    const written = writeTree([textFile("0", ""), ...tree], join(outer, "inner"));
    await expect(written).rejects.toThrow("Cannot write");
    expect(await readdir(outer)).toEqual([]);
  });

  it("replaces links that were in the folder before, without following them", async () => {
    const [folder, outside] = [await hostFolder(), await hostFolder()];
    await writeFile(join(outside, "kept"), "old");
    await symlink(outside, join(folder, "sub"));
    await symlink(join(outside, "kept"), join(folder, "file"));
    await writeTree([textFile("sub/kept", "new"), textFile("file", "new")], folder);
    expect(await readFile(join(outside, "kept"), "utf8")).toBe("old");
    expect(await readFile(join(folder, "sub/kept"), "utf8")).toBe("new");
  });

  it("keeps no link that the kernel resolves to outside the folder", async () => {
    const path = (...names: string[]) =>
      fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }).map((n) => n.join("/"));
    const entry = fc.oneof(
      path("a", "b", "c").map((path): TreeEntry => ({ kind: "folder", path })),
      fc.tuple(path("a", "b", "c"), path("a", "b", "c", ".", "..")).map(([p, to]) => link(p, to)),
    );
    const outer = await hostFolder();
    let [count, resolved] = [0, 0];
    const property = fc.asyncProperty(fc.array(entry, { maxLength: 8 }), async (entries) => {
      const folder = join(outer, String(count++));
      const { tree } = filterTree(entries);
      await writeTree(tree, folder);
      for (const { path } of tree.filter(({ kind }) => kind === "link")) {
        const real = await realpath(join(folder, path)).catch(() => undefined);
        if (real === undefined) continue;
        expect(relative(folder, real)).not.toMatch(/^\.\./);
        resolved += 1;
      }
    });
    await fc.assert(property, { numRuns: 500, seed: 1 });
    expect(resolved).toBeGreaterThan(50);
  });
});

describe("readTree", () => {
  it("keeps a link that climbs within the folder through another link", async () => {
    const folder = await hostFolder();
    await writeTree([textFile("x/y/z", ""), link("a", "x/y"), link("b", "a/../..")], folder);
    expect(pathsOf(await readTree(folder)).kept).toEqual(["a", "b", "x", "x/y", "x/y/z"]);
  });

  it("does not follow the folder itself, even when named with a slash", async () => {
    const folder = await hostFolder();
    await writeTree([textFile("real/x", ""), link("bot", "real")], folder);
    expect(pathsOf(await readTree(`${folder}/bot/`))).toEqual({ kept: [], leftOut: ["."] });
  });

  it("refuses a path that is too long to be written elsewhere", async () => {
    const folder = await hostFolder();
    await mkdir(join(folder, `${"x".repeat(200)}/`.repeat(3)), { recursive: true });
    const reason = "it holds a path longer than 512 bytes";
    expect(await readTree(folder)).toEqual({ status: "refused", reason });
  });
});
