import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** In the child: listens, and answers each of the parent's messages with `report()`. */
export async function serveParent(listener: RequestListener, report: () => unknown): Promise<void> {
  const server = createServer({ keepAliveTimeout: 120_000 }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  process.on("message", () => process.send?.(report()));
  process.on("disconnect", () => process.exit());
  process.send?.((server.address() as AddressInfo).port);
}

/** In the parent: starts a module that calls `serveParent`. */
export async function startChild<Report>(module: URL, words: string[] = []) {
  const child = fork(module, words);
  const ended = new AbortController();
  child.on("exit", (code) => ended.abort(new Error(`${module} exited with ${code}`)));
  const message = async () => (await once(child, "message", { signal: ended.signal }))[0];
  return {
    url: `http://127.0.0.1:${await message()}`,
    pid: child.pid,
    report(): Promise<Report> {
      child.send("report");
      return message();
    },
    [Symbol.dispose]: () => void child.kill(),
  };
}
