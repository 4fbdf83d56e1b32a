import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import { connected, launch, post, serve, startBox } from "../boxes.js";

const echo = "(request, response) => request.pipe(response)";

export function connectionContract(sandbox: Sandbox): void {
  it("finds no one on a closed port, however often it asks", async () => {
    const box = await startBox(sandbox);
    for (let i = 0; i < 1500; i++) expect(await box.connect(box.freePort)).toBeUndefined();
    await serve(box, "http", echo);
    expect(await post(box, "now")).toBe("now");
  });

  it("carries 32 conversations at once without mixing them", async () => {
    const box = await startBox(sandbox);
    await serve(box, "http", echo);
    const conversation = async (_: unknown, id: number) => {
      for (let turn = 0; turn < 40; turn++) {
        expect(await post(box, `${id}/${turn}`)).toBe(`${id}/${turn}`);
      }
    };
    await Promise.all(Array.from({ length: 32 }, conversation));
  });

  it("still reads the answer after ending its own side", async () => {
    const box = await startBox(sandbox);
    const answerAtEnd = '(s) => s.resume().on("end", () => s.end("got " + s.bytesRead))';
    await serve(box, "net", `{ allowHalfOpen: true }, ${answerAtEnd}`);
    expect(await text((await connected(box)).end("four"))).toBe("got 4");
  });

  it("survives 2,500 connections that are dropped unanswered", async () => {
    const box = await startBox(sandbox);
    await serve(box, "http", echo);
    for (let i = 0; i < 2500; i++) {
      const connection = await connected(box);
      connection.write("POST / HTTP/1.1\r\n");
      connection.destroy();
    }
    expect(await post(box, "alive")).toBe("alive");
  });

  it("holds back a flood that is not read, and cuts it off on destroy", async () => {
    const box = await startBox(sandbox);
    const server = `{ allowHalfOpen: true }, (s) => {
      if (globalThis.flooded) return s.end(String(flooded.bytesWritten));
      globalThis.flooded = s.on("error", () => process.exit(7)).resume();
      const flood = () => s.write(Buffer.alloc(65536), (error) => error || flood());
      flood();
    }`;
    const { ended } = await serve(box, "net", server);
    const flooded = await connected(box);
    await once(flooded, "readable");
    await box.exec(["sleep", "2"]);
    expect(Number(await text(await connected(box)))).toBeLessThan(30_000_000);
    flooded.destroy();
    expect(await ended).toBe(7);
  });

  it("fails the request in flight when the bot dies, and then finds no one", async () => {
    const box = await startBox(sandbox);
    const { ended } = await serve(box, "http", "() => process.exit(1)");
    await expect(post(box, "hello")).rejects.toMatchObject({ code: "ECONNRESET" });
    await ended;
    expect(await box.connect(box.freePort)).toBeUndefined();
  });

  it("does not take a bot that accepts nothing for one that is gone", async () => {
    const box = await startBox(sandbox);
    const frozen = `require("node:net").createServer()
      .listen({ port: process.env.PORT, host: "127.0.0.1", backlog: 1 }, () => {
        require("node:fs").writeSync(1, "up");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      })`;
    await launch(box, ["node", "-e", frozen]);
    const connections = await Promise.all(Array.from({ length: 8 }, () => connected(box)));
    for (const connection of connections) connection.destroy();
    await box.stopPrograms();
    expect(await box.connect(box.freePort)).toBeUndefined();
  });
}
