import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { ListenOptions, Socket } from "node:net";

export interface DoorServer extends AsyncDisposable {
  /** 0 on a Unix socket. */
  readonly port: number;
}

export async function serveDoor(door: RequestListener, at: ListenOptions): Promise<DoorServer> {
  // An idle connection that the server closes just as a program reuses it would fail a request,
  // and the fault would look like the program's.
  const server = createServer({ keepAliveTimeout: 0 }, door);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
  });
  await once(server.listen({ ...at, backlog: 4096 }), "listening");
  const address = server.address();
  return {
    port: typeof address === "object" && address ? address.port : 0,
    async [Symbol.asyncDispose]() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
