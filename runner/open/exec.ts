import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { InputError } from "../../domain/input-error.js";
import { addressFile, type Frame } from "./wire.js";

async function connectTo(runFolder: string): Promise<Socket> {
  try {
    const { socket: path } = JSON.parse(await readFile(join(runFolder, addressFile), "utf8"));
    const socket = connect({ path, allowHalfOpen: true });
    await once(socket, "connect");
    return socket;
  } catch {
    throw new InputError(
      `No build is open in ${runFolder}. Start one with: botyard open TASK --out DIR, and leave it running.`,
    );
  }
}

/** Runs a command in an open build's box, with this process's streams. Returns its exit code. */
export async function execInOpenBuild(
  runFolder: string,
  command: readonly string[],
): Promise<number> {
  const socket = await connectTo(runFolder);
  socket.write(`${JSON.stringify(command)}\n`);
  if (process.stdin.isTTY) socket.end();
  else process.stdin.pipe(socket);
  try {
    for await (const line of createInterface({ input: socket })) {
      const frame = JSON.parse(line) as Frame;
      if ("exitCode" in frame) return frame.exitCode;
      if ("refused" in frame) throw new InputError(`The command was not run: ${frame.refused}.`);
      process[frame.stream].write(Buffer.from(frame.base64, "base64"));
    }
    throw new InputError("The build ended before the command did.");
  } finally {
    socket.destroy();
    process.stdin.destroy();
  }
}
