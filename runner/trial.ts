import { auditBuild } from "../audit/audit.js";
import { type Build, buildBot } from "../desk/build.js";
import { BuildLog, type BuildStep } from "../desk/build-log.js";
import type { Builder } from "../desk/builder.js";
import { gradingOf, type Services } from "../desk/services.js";
import { trajectoryOf } from "../desk/steps/atif/trajectory.js";
import type { Engagement } from "../engagement/draw.js";
import { keyOf } from "../engagement/key.js";
import { kitOf } from "../engagement/kit.js";
import { oversee } from "../gateway/oversee.js";
import { SpendingCap } from "../gateway/spending-cap.js";
import type { Conversation } from "../grader/conversation.js";
import { gradeBot } from "../grader/grade-bot.js";
import { scriptOf } from "../grader/play.js";
import type { Snapshot } from "../sandbox/tree.js";
import { score } from "../scorer/score.js";
import type { Ledger } from "./ledger.js";
import {
  type BuildSummary,
  incomplete,
  type TrialHeading,
  type TrialResult,
  unaudited,
} from "./result.js";
import type { TrialFolder } from "./run-folder.js";
import { talliesOf } from "./tallies.js";

export type Stage = "draw" | "build" | "grade";

export type Trial = {
  heading: TrialHeading;
  draw(): Promise<Engagement>;
  /** Who builds the bot, or the bot itself if it exists already. */
  source: Builder | Snapshot;
  plays: number;
  folder: TrialFolder;
  /** It is filled in as the trial goes. */
  ledger: Ledger;
  onProgress(stage: Stage, detail?: string): void;
};

const count = (steps: readonly BuildStep[], type: BuildStep["type"]): number =>
  steps.filter((step) => step.type === type).length;

function summaryOf(steps: readonly BuildStep[], engagement: Engagement): BuildSummary | null {
  const last = steps.at(-1);
  if (last?.type !== "end") return null;
  return {
    ending: last.ending,
    reason: last.reason ?? null,
    seconds: last.seconds,
    seconds_held: last.seconds_held,
    questions: count(steps, "ask"),
    facts_held: engagement.held.length,
    facts_given: new Set(steps.flatMap((step) => (step.type === "ask" ? step.given : []))).size,
  };
}

type Built = Pick<TrialResult, "audit" | "build"> & {
  bot: Snapshot | undefined;
  /** Why it would not be fair to grade the bot. */
  spoilt?: string | undefined;
};

function progressLog(trial: Trial): BuildLog {
  const seen = { command: 0, model: 0, ask: 0 };
  return new BuildLog(({ type }) => {
    if (type !== "command" && type !== "model" && type !== "ask") return;
    seen[type]++;
    const work = seen.model > 0 ? `${seen.model} model calls` : `${seen.command} commands`;
    trial.onProgress("build", `${work}, ${seen.ask} questions`);
  });
}

function spoiler({ ending, reason }: Build, ownCap: SpendingCap | undefined): string | undefined {
  if (ending === "provider") return `the builder's provider failed: ${reason}`;
  // The run's cap stops whichever build happens to come last, which says nothing of the builder.
  const cutByRun = ending === "cost" && !ownCap?.usedUp;
  return ending === "our-fault" || cutByRun ? reason : undefined;
}

async function build(trial: Trial, engagement: Engagement, services: Services): Promise<Built> {
  const { source: builder, heading, folder } = trial;
  if ("status" in builder) return { bot: builder, build: null, audit: await auditBuild([]) };
  trial.onProgress("build");
  const log = progressLog(trial);
  const dollars = heading.max_build_cost;
  const cap = dollars === null ? undefined : new SpendingCap("--max-build-cost", dollars);
  const built = await buildBot({ engagement, builder, log, cap }, services);
  await folder.saveLines("build-log", log.steps);
  await folder.saveJson("trajectory", trajectoryOf(log.steps, heading.id, builder));
  return {
    bot: built.bot,
    spoilt: spoiler(built, cap),
    build: summaryOf(log.steps, engagement),
    audit: await auditBuild(log.steps),
  };
}

function grade(
  trial: Trial,
  engagement: Engagement,
  services: Services,
  bot: Snapshot,
): Promise<Conversation[]> {
  const { world, cases, task } = engagement;
  const once = cases.map((kase) => scriptOf(world, kase, task.customer));
  const scripts = Array.from({ length: trial.plays }, () => once).flat();
  const onProgress = (done: number): void =>
    trial.onProgress("grade", `${done}/${scripts.length} conversations`);
  onProgress(0);
  return gradeBot(bot, scripts, { ...gradingOf(engagement, services), onProgress });
}

/** Stored only once the build is over, so that nothing on disk gives the answers away before. */
async function saveEngagement(folder: TrialFolder, engagement: Engagement): Promise<void> {
  const { task, seed, world } = engagement;
  await folder.saveJson("engagement", {
    task,
    seed,
    world: { name: world.name, version: world.version },
  });
  await folder.saveJson("key", keyOf(engagement));
  await folder.saveLines("cases", engagement.cases);
  await folder.saveTree("kit", kitOf(engagement));
}

/** Never rejects: a fault of ours or of a provider's makes the trial incomplete, with no score. */
export async function runTrial(trial: Trial, outside: Services): Promise<TrialResult> {
  const { heading, folder, ledger } = trial;
  const gateway = oversee(outside.gateway, { onCall: (seat, call) => ledger.add(seat, call) });
  const services = { ...outside, gateway };

  // What a trial that breaks off still reports.
  let known: Pick<Built, "audit" | "build"> = { audit: unaudited, build: null };
  try {
    trial.onProgress("draw");
    const engagement = await trial.draw();
    const { bot, spoilt, ...built } = await build(trial, engagement, services);
    known = built;
    await saveEngagement(folder, engagement);
    if (bot?.status === "copied") await folder.saveTree("bot", bot.tree);
    if (!bot || spoilt !== undefined) throw new Error(spoilt);
    const conversations = await grade(trial, engagement, services, bot);
    await folder.saveLines("conversations", conversations);
    return {
      ...heading,
      status: "scored",
      ...score(conversations, heading.budget),
      ...known,
      ...ledger,
      ...talliesOf(conversations),
      left_out: bot.status === "copied" ? bot.leftOut : [],
    };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { ...incomplete(heading, reason, ledger), ...known };
  }
}
