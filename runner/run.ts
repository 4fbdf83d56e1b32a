import { randomBytes } from "node:crypto";
import PQueue from "p-queue";
import type { Builder } from "../desk/build.js";
import { drawEngagement, type Engagement } from "../engagement/draw.js";
import type { Task } from "../engagement/task.js";
import type { Gateway } from "../gateway/gateway-types.js";
import type { SandboxKind } from "../sandbox/sandbox.js";
import type { Snapshot } from "../sandbox/tree.js";
import { chooseSandbox } from "./choose-sandbox.js";
import { requireUnused } from "./new-folder.js";
import { incomplete, type RunResult, type TrialHeading, type TrialResult } from "./result.js";
import { RunFolder } from "./run-folder.js";
import { runTrial, type Stage } from "./trial.js";

/** A builder, or a bot that exists already. */
export type Contestant = { name: string; source: Builder | Snapshot; outside: boolean };

export type Plan = {
  tasks: readonly Task[];
  seeds: readonly string[];
  contestants: readonly Contestant[];
  repeats: number;
  plays: number;
  jobs: number;
  sandbox: SandboxKind | undefined;
  out: string;
  gateway: Gateway;
  /** Called once the run's folder is ours. */
  onClaimed?(): Promise<void>;
};

export type Watcher = {
  note(line: string): void;
  progress(trial: TrialHeading, stage: Stage, detail?: string): void;
  finished(trial: TrialResult): void;
};

export function freshSeed(): string {
  return randomBytes(16).toString("hex");
}

const builderOf = ({ source }: Contestant): Builder | undefined =>
  "status" in source ? undefined : source;

/** Trials of one engagement follow each other, so remembering the last is enough. */
function lastDrawn(): (task: Task, seed: string) => Promise<Engagement> {
  let last: { task: Task; seed: string; engagement: Promise<Engagement> } | undefined;
  return (task, seed) => {
    if (last?.task !== task || last.seed !== seed)
      last = { task, seed, engagement: drawEngagement(task, seed) };
    return last.engagement;
  };
}

export async function run(plan: Plan, watcher: Watcher): Promise<RunResult> {
  const { gateway, contestants } = plan;
  await requireUnused(plan.out);
  const onlyOurCode = contestants.every((contestant) => builderOf(contestant)?.bundled);
  const sandbox = await chooseSandbox(plan.sandbox, onlyOurCode, watcher.note);
  const images = new Map<Contestant, string | null>();
  for (const contestant of contestants) {
    images.set(
      contestant,
      await sandbox.prepare(builderOf(contestant)?.outfit ?? {}, watcher.note),
    );
  }
  for (const { name, menu } of onlyOurCode ? [] : plan.tasks) {
    const missing = menu.length - gateway.reachable(menu).length;
    if (missing > 0)
      watcher.note(
        `${name}: ${missing} of the menu's ${menu.length} models have no key, and are switched off.`,
      );
  }
  const folder = await RunFolder.claim(plan.out);
  await plan.onClaimed?.();

  const repeats = Array.from({ length: plan.repeats }, (_, index) => index + 1);
  const planned = plan.seeds.flatMap((seed) =>
    plan.tasks.flatMap((task) =>
      contestants.flatMap((contestant) =>
        repeats.map((repeat) => ({ seed, task, contestant, repeat })),
      ),
    ),
  );
  const trials = planned.map(({ seed, task, contestant, repeat }, index) => {
    const name = `${task.name}-${contestant.name}`.replaceAll(/[^\w-]+/g, "-").slice(0, 80);
    const heading: TrialHeading = {
      id: `${String(index + 1).padStart(3, "0")}-${name}`,
      task: task.name,
      seed,
      builder: contestant.name,
      model: builderOf(contestant)?.seat?.model ?? null,
      repeat,
      driven_from_outside: contestant.outside,
      sandbox: sandbox.kind,
      isolated: sandbox.kind === "docker",
      image: images.get(contestant) ?? null,
      customer: task.customer,
      budget: task.budget,
      menu: gateway.reachable(task.menu),
    };
    return { heading, task, source: contestant.source };
  });

  const results = trials.map(({ heading }) =>
    incomplete(heading, "the run stopped before this trial ended"),
  );
  // Whoever drives a build from outside can see the folder, and must not find the seed in it.
  if (!contestants.some((contestant) => contestant.outside)) folder.saveResults(results);
  const draw = lastDrawn();
  await new PQueue({ concurrency: plan.jobs }).addAll(
    trials.map(({ heading, task, source }, index) => async () => {
      const result = await runTrial(
        {
          heading,
          source,
          plays: plan.plays,
          folder: folder.trial(heading.id),
          draw: () => draw(task, heading.seed),
          onProgress: (stage, detail) => watcher.progress(heading, stage, detail),
        },
        { sandbox, gateway },
      );
      results[index] = result;
      folder.saveResults(results);
      watcher.finished(result);
    }),
  );
  return folder.saveResults(results);
}
