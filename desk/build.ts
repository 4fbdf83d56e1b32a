import { setTimeout as sleep } from "node:timers/promises";
import type { World } from "../domain/world.js";
import type { Engagement } from "../engagement/draw.js";
import { kitOf } from "../engagement/kit.js";
import type { Effort, Pass, Protocol } from "../gateway/gateway-types.js";
import { OutputTail } from "../grader/output-tail.js";
import type { Box, ExecOptions, Outfit } from "../sandbox/sandbox.js";
import type { Snapshot } from "../sandbox/tree.js";
import type { BuildEnding, BuildLog } from "./build-log.js";
import { builderDoor } from "./builder-door.js";
import { Desk } from "./desk.js";
import type { Services } from "./services.js";

const keptOutputBytes = 2_000_000;
/** After `desk submit`, the command that ran it gets this long to end by itself. */
const graceMs = 2000;
const spareLifetimeSeconds = 600;

export type CommandOptions = Omit<ExecOptions, "cwd">;

/** What a builder is handed. It has no way to the seed or the key. */
export type Workbench = {
  world: World;
  /** The home folder, as programs in the box see it. */
  home: string;
  /** Runs a command in the work folder, and logs it. */
  run(command: string[], options?: CommandOptions): Promise<{ exitCode: number; output: string }>;
  /** Writes a file of the builder's set-up, unlogged. The path is relative to its home folder. */
  place(path: string, content: Buffer, executable?: boolean): Promise<void>;
  /** Opens the gateway to one model, until the build ends. */
  useModel(model: string): { gatewayUrl: string; token: string };
  /** Fires when the build has ended. */
  signal: AbortSignal;
};

export type Builder = {
  name: string;
  /** One of ours that calls no model, and so can be trusted outside Docker. */
  bundled: boolean;
  outfit?: Outfit;
  /** The model that it calls, and how. */
  seat?: { model: string; protocol: Protocol; effort?: Effort | undefined };
  /** Set if we wrote its command line, so that a failure to start is our fault and not its own. */
  launchedByUs?: true;
  /** The version of the agent's program. */
  version?: string;
  /** A hash of all that the user gave to define it. */
  definition?: string;
  build(bench: Workbench): Promise<void>;
};

function workbench(
  box: Box,
  desk: Desk,
  environment: Record<string, string>,
  passes: Pass[],
): Workbench {
  const { log, signal } = desk.workshop;
  return {
    world: desk.engagement.world,
    home: box.home,
    signal,
    async run(command, options = {}) {
      signal.throwIfAborted();
      const step = log.add({ type: "command", command });
      const tail = new OutputTail(keptOutputBytes);
      const exitCode = await box.exec(command, {
        ...options,
        env: { ...environment, ...options.env },
        onOutput(chunk, stream) {
          tail.add(chunk);
          options.onOutput?.(chunk, stream);
        },
      });
      const output = tail.text;
      log.add({ type: "output", of: step, exit_code: exitCode, output, cut: tail.cut });
      return { exitCode, output };
    },
    async place(path, content, executable = false) {
      const script = 'cd && mkdir -p -- "$(dirname -- "$1")" && cat > "$1" && chmod -- "$2" "$1"';
      const command = ["sh", "-c", script, "sh", path, executable ? "755" : "644"];
      const exitCode = await box.exec(command, { stdin: content });
      if (exitCode !== 0) throw new Error(`~/${path} could not be written in the box`);
    },
    useModel(model) {
      const pass = desk.services.gateway.grant({
        seat: "builder",
        model,
        onCall(call, traffic) {
          log.addModelCall(call, traffic);
          desk.services.onModelCall("builder", call);
        },
      });
      passes.push(pass);
      return { gatewayUrl: `${box.doorUrl}/models`, token: pass.token };
    },
  };
}

/** Lets a builder work in a new box until it submits, stops or runs out of time. Returns its bot. */
export async function buildBot(
  engagement: Engagement,
  builder: Builder,
  services: Services,
  log: BuildLog,
): Promise<Snapshot> {
  const seconds = engagement.task.limits.build_minutes * 60;
  const over = new AbortController();
  let outcome: { ending: BuildEnding; bot?: Snapshot } | { fault: unknown } | undefined;
  const end = (how: NonNullable<typeof outcome>): void => {
    outcome ??= how;
    over.abort();
  };

  let deadline = Number.POSITIVE_INFINITY;
  const desk = new Desk(engagement, services, {
    log,
    signal: over.signal,
    secondsLeft: () => Math.max(0, deadline - Date.now()) / 1000,
    snapshot: () => box.snapshot("bot"),
    submit: (bot) => end({ ending: "submitted", bot }),
  });
  const door = builderDoor(desk, (fault) => end({ fault }));
  await using box: Box = await services.sandbox.start({
    door: door.listener,
    lifetimeSeconds: Math.ceil(seconds) + spareLifetimeSeconds,
    outfit: builder.outfit ?? {},
  });
  await box.put(kitOf(engagement));
  // Fails harmlessly in a process sandbox on a host with no git.
  await box.exec(["git", "-c", "init.defaultBranch=main", "init", "--quiet", "bot"]);

  const passes: Pass[] = [];
  deadline = Date.now() + seconds * 1000;
  log.startClock();
  const working = builder.build(workbench(box, desk, door.environment(box.doorUrl), passes)).then(
    () => end({ ending: "exited" }),
    (fault: unknown) => end({ fault }),
  );
  await sleep(seconds * 1000, undefined, { signal: over.signal }).then(
    () => end({ ending: "time" }),
    () => {},
  );

  const revoked = Promise.all(passes.map((pass) => pass.revoke()));
  const result = outcome as NonNullable<typeof outcome>;
  if ("bot" in result) await Promise.race([working, sleep(graceMs, undefined, { ref: false })]);
  await box.stopPrograms();
  await Promise.all([working, revoked, desk.trying]);
  if ("fault" in result) throw result.fault;

  const lastCall = log.steps.findLast((step) => step.type === "model")?.call;
  const stranded = result.ending !== "submitted" && lastCall?.outcome === "provider-fault";
  log.add({ type: "end", ending: stranded ? "provider" : result.ending });
  return result.bot ?? (await box.snapshot("bot"));
}
