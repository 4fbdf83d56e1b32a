import { posix } from "node:path";
import type { Duplex } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type Docker from "dockerode";
import { sendInput, shellArguments } from "./box-command.js";
import { builderUser, environmentList, workFolder } from "./container-config.js";
import { execOutput } from "./exec-output.js";
import type { ExecOptions } from "./sandbox.js";

// Otherwise the kernel would pick the relay ahead of a crowd of small processes.
const dieFirstWithoutMemory = "echo 1000 >/proc/self/oom_score_adj";

export async function startExec(
  container: Docker.Container,
  options: Docker.ExecCreateOptions,
): Promise<{ exec: Docker.Exec; socket: Duplex }> {
  const exec = await container.exec({ AttachStdout: true, AttachStderr: true, ...options });
  const socket = await exec.start({ hijack: true, stdin: true });
  socket.on("error", () => {});
  return { exec, socket };
}

export async function execAsBuilder(
  container: Docker.Container,
  command: readonly string[],
  { env = {}, cwd = ".", stdin, onOutput }: ExecOptions,
): Promise<number> {
  const folder = posix.resolve(workFolder, cwd);
  const { exec, socket } = await startExec(container, {
    Cmd: ["/bin/sh", ...shellArguments(command, folder, dieFirstWithoutMemory)],
    Env: environmentList(env),
    User: builderUser,
    AttachStdin: stdin !== undefined,
  });
  if (stdin) sendInput(stdin, socket);
  try {
    for await (const { bytes, stream } of execOutput(socket)) onOutput?.(bytes, stream);
  } catch (error) {
    // The engine resets the connection if the command ends with input unread. Had the engine
    // itself gone, the next request would say so.
    if (error !== socket.errored) throw error;
  }
  for (;;) {
    const { Running, ExitCode } = await exec.inspect();
    if (!Running && ExitCode !== null) return ExitCode;
    await setTimeout(20);
  }
}
