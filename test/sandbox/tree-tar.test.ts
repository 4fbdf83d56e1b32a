import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { type Header, pack } from "tar-stream";
import { expect, it } from "vitest";
import { textFile } from "../../sandbox/tree.js";
import { packTree, unpackTree } from "../../sandbox/tree-tar.js";
import { pathsOf } from "./boxes.js";

function tarOf(headers: (Partial<Header> & { name: string })[]): Readable {
  const archive = pack();
  for (const header of headers) archive.entry(header, "");
  archive.finalize();
  return Readable.from(archive);
}

it("rejects a tar that is cut anywhere, between entries too", async () => {
  const files = [textFile("bot/a", "a".repeat(700)), textFile(`bot/${"b".repeat(150)}`, "")];
  const whole = await buffer(packTree([{ kind: "folder", path: "bot" }, ...files], 0));
  expect(pathsOf(await unpackTree(Readable.from(whole))).kept).toHaveLength(2);
  for (let length = 0; length < whole.length; length += 128) {
    const cut = unpackTree(Readable.from(whole.subarray(0, length)));
    await expect(cut, `${length} bytes`).rejects.toThrow("Unexpected end of data");
  }
});

it("leaves out devices, paths that climb, files below links and hard links to elsewhere", async () => {
  const tar = tarOf([
    { name: "bot/", type: "directory" },
    { name: "bot/../x" },
    { name: "bot/device", type: "character-device" },
    { name: "bot/here", type: "symlink", linkname: "." },
    { name: "bot/here/x" },
    { name: "bot/hard", type: "link", linkname: "bot/../x/y" },
  ]);
  expect(pathsOf(await unpackTree(tar))).toEqual({
    kept: ["here"],
    leftOut: ["../x", "device", "hard", "here/x"],
  });
});

it("refuses an oversized file on its header, without waiting for its content", async () => {
  const archive = pack();
  archive.entry({ name: "bot/huge", size: 100_000_001 }).on("error", () => {});
  const tar = Readable.from(archive);
  expect(await unpackTree(tar)).toEqual({ status: "refused", reason: "it holds more than 100 MB" });
  expect(tar.destroyed).toBe(true);
});
