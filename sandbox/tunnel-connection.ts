import type { ClientHttp2Session, ClientHttp2Stream } from "node:http2";
import { Duplex } from "node:stream";
import { connectStatus, endAndDrain } from "../docker/tunnel-protocol.js";

/** Most bots close their side at once, which saves the round trip of having the relay do it. */
const lingerMs = 250;

/** Connects to a port in the box. Resolves with nothing if no one listens there. */
export async function connectThrough(
  session: ClientHttp2Session,
  port: number,
): Promise<Duplex | undefined> {
  const stream = session.request({ ":method": "CONNECT", ":authority": `box:${port}` });
  const status = await new Promise((resolve, reject) => {
    stream.on("error", reject);
    stream.on("close", () => reject(new Error("the tunnel closed")));
    stream.on("response", (headers) => resolve(headers[":status"]));
  });
  if (status === connectStatus.connected) return asConnection(session, stream);
  endAndDrain(stream);
  if (status === connectStatus.noListener) return undefined;
  throw new Error(`the relay could not try port ${port}`);
}

// The stream is never handed out itself, because destroying it would reset it.
function asConnection(session: ClientHttp2Session, stream: ClientHttp2Stream): Duplex {
  const connection = new Duplex({
    read: () => stream.resume(),
    write: (chunk, _encoding, done) => stream.write(chunk, done),
    final: (done) => stream.end(done),
    destroy(error, done) {
      stream.off("data", forward);
      if (!stream.closed && !session.destroyed) {
        endAndDrain(stream);
        const timer = setTimeout(drop, lingerMs).unref();
        stream.on("close", () => clearTimeout(timer));
      }
      stream.resume();
      done(error);
    },
  });
  // To the bot an end is only a half-close, after which it could send for ever.
  function drop(): void {
    if (session.destroyed || session.closed) return;
    const request = session.request({ ":method": "DELETE", ":path": `/${stream.id}` });
    request.on("error", () => {}).resume();
  }
  function forward(chunk: Buffer): void {
    if (!connection.push(chunk)) stream.pause();
  }
  stream.on("data", forward);
  stream.on("end", () => connection.push(null));
  stream.on("close", () => {
    // With no error, which Node would raise even on an HTTP request that has had its answer.
    if (session.destroyed) connection.destroy();
  });
  // An error must not end the host for want of a listener.
  return connection.on("error", () => {});
}
