import { auditBuild } from "../audit/audit.js";
import { type Builder, buildBot } from "../desk/build.js";
import { BuildLog, type BuildStep } from "../desk/build-log.js";
import { gradingOf, type Services } from "../desk/services.js";
import { trajectoryOf } from "../desk/steps/trajectory.js";
import type { Engagement } from "../engagement/draw.js";
import { keyOf } from "../engagement/key.js";
import { kitOf } from "../engagement/kit.js";
import type { Conversation } from "../grader/conversation.js";
import { gradeBot } from "../grader/grade-bot.js";
import { scriptOf } from "../grader/play.js";
import type { Snapshot } from "../sandbox/tree.js";
import { score, tidy } from "../scorer/score.js";
import {
  type BuildSummary,
  incomplete,
  lossesOf,
  type Spend,
  type TrialHeading,
  type TrialResult,
  unaudited,
} from "./result.js";
import type { TrialFolder } from "./run-folder.js";

export type Stage = "draw" | "build" | "grade";

export type Trial = {
  heading: TrialHeading;
  draw(): Promise<Engagement>;
  /** Who builds the bot, or the bot itself if it exists already. */
  source: Builder | Snapshot;
  plays: number;
  folder: TrialFolder;
  onProgress(stage: Stage, detail?: string): void;
};

const count = (steps: readonly BuildStep[], type: BuildStep["type"]): number =>
  steps.filter((step) => step.type === type).length;

function summaryOf(steps: readonly BuildStep[], engagement: Engagement): BuildSummary | null {
  const last = steps.at(-1);
  if (last?.type !== "end") return null;
  return {
    ending: last.ending,
    seconds: last.seconds,
    questions: count(steps, "ask"),
    facts_held: engagement.held.length,
    facts_given: new Set(steps.flatMap((step) => (step.type === "ask" ? step.given : []))).size,
  };
}

async function build(
  trial: Trial,
  engagement: Engagement,
  services: Services,
  log: BuildLog,
): Promise<Snapshot> {
  if ("status" in trial.source) return trial.source;
  trial.onProgress("build");
  return buildBot(engagement, trial.source, services, log);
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
export async function runTrial(
  trial: Trial,
  outside: Omit<Services, "onModelCall">,
): Promise<TrialResult> {
  const { heading, folder } = trial;
  const spend: Spend = { builder: 0, bot: 0 };
  const services: Services = {
    ...outside,
    onModelCall(seat, { spent }) {
      const before = spend[seat];
      spend[seat] = before === null || spent === null ? null : tidy(before + spent);
    },
  };
  const seen = { command: 0, model: 0, ask: 0 };
  const log = new BuildLog(({ type }) => {
    if (type !== "command" && type !== "model" && type !== "ask") return;
    seen[type]++;
    const work = seen.model > 0 ? `${seen.model} model calls` : `${seen.command} commands`;
    trial.onProgress("build", `${work}, ${seen.ask} questions`);
  });

  // What a trial that breaks off still reports.
  const known: Pick<TrialResult, "audit" | "build" | "spend"> = {
    audit: unaudited,
    build: null,
    spend,
  };
  try {
    trial.onProgress("draw");
    const engagement = await trial.draw();
    const bot = await build(trial, engagement, services, log).finally(async () => {
      await folder.saveLines("build-log", log.steps);
      if (!("status" in trial.source)) {
        await folder.saveJson("trajectory", trajectoryOf(log.steps, heading.id, trial.source));
      }
      await saveEngagement(folder, engagement);
      known.build = summaryOf(log.steps, engagement);
      known.audit = await auditBuild(log.steps);
    });
    if (bot.status === "copied") await folder.saveTree("bot", bot.tree);
    if (known.build?.ending === "provider") {
      const reason = log.steps.findLast((step) => step.type === "model")?.call.reason;
      throw new Error(`the builder's provider failed: ${reason}`);
    }
    const conversations = await grade(trial, engagement, services, bot);
    await folder.saveLines("conversations", conversations);
    return {
      ...heading,
      status: "scored",
      ...score(conversations, heading.budget),
      ...known,
      losses: lossesOf(conversations),
      left_out: bot.status === "copied" ? bot.leftOut : [],
    };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { ...incomplete(heading, reason), ...known };
  }
}
