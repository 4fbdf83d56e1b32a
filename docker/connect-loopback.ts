import { connect, type Socket } from "node:net";
import { setImmediate, setTimeout } from "node:timers/promises";

const attempts = 80;
const patienceMs = 25;

/**
 * Connects to a loopback port, or resolves with nothing if no one listens there.
 *
 * On loopback a connection is made or refused at once, unless the server's backlog is full, as
 * that of Python's `http.server` is with six waiting. The kernel would then try again only after a
 * second, so this does it sooner. A server that stays busy gets a socket that is still connecting:
 * how long to wait for an answer is the caller's choice.
 */
export async function connectLoopback(port: number): Promise<Socket | undefined> {
  for (let attempt = 1; ; attempt++) {
    const socket = connect({ host: "127.0.0.1", port, allowHalfOpen: true, noDelay: true });
    const outcome = await Promise.race([
      new Promise<"connected" | NodeJS.ErrnoException>((resolve) => {
        socket.once("connect", () => resolve("connected")).on("error", resolve);
      }),
      // A late timer runs before pending I/O does, hence the further turn of the event loop.
      setTimeout(patienceMs).then(() => setImmediate("busy" as const)),
    ]);
    if (outcome instanceof Error) {
      if (outcome.code === "ECONNREFUSED" || outcome.code === "ECONNRESET") return undefined;
      throw outcome;
    }
    if (outcome === "connected" || attempt === attempts) return socket;
    socket.destroy();
  }
}
