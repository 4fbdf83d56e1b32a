import { once } from "node:events";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { type IncomingMessage, request } from "node:http";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import Docker from "dockerode";
import { onTestFinished } from "vitest";
import { labels } from "../../sandbox/owner.js";
import type { Box, BoxOptions, ExecOptions, Sandbox } from "../../sandbox/sandbox.js";
import type { Snapshot } from "../../sandbox/tree.js";

/** A box that is disposed of when the test ends. */
export async function startBox(sandbox: Sandbox, options: Partial<BoxOptions> = {}): Promise<Box> {
  const door: BoxOptions["door"] = (_request, response) => response.end("door");
  const box = await sandbox.start({ door, lifetimeSeconds: 600, ...options });
  onTestFinished(async () => void (await box[Symbol.asyncDispose]()));
  return box;
}

export async function hostFolder(): Promise<string> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "sandbox-test-")));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function run(box: Box, command: string[], options: ExecOptions = {}) {
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const code = await box.exec(command, {
    ...options,
    onOutput: (chunk, stream) => chunks[stream].push(chunk),
  });
  const [stdout, stderr] = [Buffer.concat(chunks.stdout), Buffer.concat(chunks.stderr)];
  return { code, stdout: stdout.toString(), stderr: stderr.toString() };
}

export function sh(box: Box, script: string, options?: ExecOptions) {
  return run(box, ["sh", "-c", script], options);
}

export function node(box: Box, source: string, options?: ExecOptions) {
  return run(box, ["node", "--input-type=module", "-e", source], options);
}

/** Starts a command, and resolves once it has printed something. */
export async function launch(box: Box, command: string[]): Promise<{ ended: Promise<number> }> {
  let printed = () => {};
  const started = new Promise<void>((resolve) => {
    printed = resolve;
  });
  const env = { PORT: String(box.freePort) };
  const ended = box.exec(command, { env, onOutput: printed });
  await Promise.race([started, ended]);
  return { ended };
}

/** Starts a server of `node:http` or `node:net` on the box's free port. */
export function serve(box: Box, module: "http" | "net", serverArguments: string) {
  const source = `require("node:${module}").createServer(${serverArguments})
    .listen(process.env.PORT, "127.0.0.1", () => console.log("up"))`;
  return launch(box, ["node", "-e", source]);
}

export async function connected(box: Box): Promise<Duplex> {
  const connection = await box.connect(box.freePort);
  if (!connection) throw new Error("No one listens in the box.");
  return connection;
}

export async function post(box: Box, body: string): Promise<string> {
  const connection = await connected(box);
  const sent = request({ method: "POST", createConnection: () => connection }).end(body);
  const [response]: IncomingMessage[] = await once(sent, "response");
  return response ? text(response) : "";
}

/** Waits without a limit of its own: the test's timeout stops a hang. */
export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await condition())) await setTimeout(50);
}

export function pathsOf(snapshot: Snapshot): { kept: string[]; leftOut: string[] } {
  if (snapshot.status === "refused") throw new Error(`Refused: ${snapshot.reason}`);
  const paths = (entries: readonly { path: string }[]) => entries.map(({ path }) => path);
  return { kept: paths(snapshot.tree), leftOut: paths(snapshot.leftOut) };
}

/** Other test files share the engine, so containers are only ever listed by their owner. */
export function containersOf(pid: number | undefined): Promise<Docker.ContainerInfo[]> {
  const label = [labels.box, `${labels.ownerPid}=${pid}`, `${labels.ownerHost}=${hostname()}`];
  return new Docker().listContainers({ all: true, filters: { label } });
}

export async function ownContainer(pid = process.pid): Promise<Docker.Container> {
  const [info, ...others] = await containersOf(pid);
  if (!info || others.length > 0) throw new Error("Expected exactly one container.");
  return new Docker().getContainer(info.Id);
}
