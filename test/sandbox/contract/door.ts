import express from "express";
import { expect, it } from "vitest";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import { launch, node, startBox, until } from "../boxes.js";

export function doorContract(sandbox: Sandbox): void {
  it("carries a large body each way to an express app", async () => {
    const door = express().post(
      "/echo",
      express.raw({ limit: "50mb", type: "*/*" }),
      (req, res) => {
        res.send(req.body);
      },
    );
    const box = await startBox(sandbox, { door });
    const source = `import { randomBytes } from "node:crypto";
      const body = randomBytes(30e6), headers = { "content-type": "a/b" };
      const answer = await fetch("${box.doorUrl}/echo", { method: "POST", headers, body });
      console.log(body.equals(Buffer.from(await answer.arrayBuffer())));`;
    expect((await node(box, source)).stdout).toBe("true\n");
  });

  it("serves 300 connections at once", async () => {
    const waiting: (() => void)[] = [];
    const door = express().get("/:n", (req, res) => {
      if (waiting.push(() => res.send(req.params.n)) === 300) for (const send of waiting) send();
    });
    const box = await startBox(sandbox, { door });
    const source = `const get = async (_, n) => (await fetch("${box.doorUrl}/" + n)).text();
      const answers = await Promise.all(Array.from({ length: 300 }, get));
      console.log(answers.filter((answer, n) => answer === String(n)).length);`;
    expect((await node(box, source)).stdout).toBe("300\n");
  });

  it("streams an unfinished answer, and tells the host when its reader is killed", async () => {
    let closed = false;
    const door = express().get("/", (_req, res) => {
      res.write("data: first\n\n");
      res.on("close", () => {
        closed = true;
      });
    });
    const box = await startBox(sandbox, { door });
    const source = `require("node:http").get("${box.doorUrl}", (r) => r.pipe(process.stdout))`;
    await launch(box, ["node", "-e", source]);
    expect(closed).toBe(false);
    await box.stopPrograms();
    await until(() => closed);
  });

  it("survives 2,500 connections that are reset", async () => {
    const box = await startBox(sandbox);
    const source = `import { once } from "node:events"; import { connect } from "node:net";
      for (let i = 0; i < 2500; i++) {
        const socket = connect(${new URL(box.doorUrl).port}, "127.0.0.1");
        await once(socket, "connect");
        socket.write("GET / HTTP/1.1\\r\\nHost: door\\r\\n\\r\\n");
        if (i % 50 === 0) await once(socket, "data");
        socket.resetAndDestroy();
      }
      console.log(await (await fetch("${box.doorUrl}")).text());`;
    expect(await node(box, source)).toMatchObject({ stdout: "door\n" });
  });
}
