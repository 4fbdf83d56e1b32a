import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bundleProgram } from "../../sandbox/bundle.js";
import { textFile } from "../../sandbox/tree.js";
import { writeTree } from "../../sandbox/tree-files.js";
import { hostFolder } from "./boxes.js";

const source = `import old from "old"; import { word } from "./word.js";
  const { late } = await import("./late.js");
  console.log(word, old, late);`;
const files = [
  textFile("word.ts", 'export const word: string = "new";'),
  textFile("late.ts", 'export const late = await Promise.resolve("late");'),
  textFile("node_modules/old/index.js", 'module.exports = require("node:path").basename("/old");'),
];

async function bundleIn(name: string): Promise<string> {
  const folder = join(await hostFolder(), name);
  await writeTree(files, folder);
  return bundleProgram({ source, folder });
}

function outputOf(program: string): string {
  return execFileSync(process.execPath, ["--input-type=module"], { input: program }).toString();
}

it("makes a module that runs alone, with its CommonJS and its late imports", async () => {
  expect(outputOf(await bundleIn("here"))).toBe("new old late\n");
});

it("gives the same bytes from any folder, and names none", async () => {
  const code = await bundleIn("first-place");
  expect(code).not.toMatch(/first-place|node_modules/);
  expect(await bundleIn("zweiter Ort/ü 日本/deeper")).toBe(code);
});

it("finds the source of a URL that has no extension", async () => {
  const code = await bundleProgram(new URL("../../docker/desk", import.meta.url));
  expect(outputOf(code)).toContain("desk submit");
});
