import { gradingOf, type Services } from "../desk/services.js";
import type { Engagement } from "../engagement/draw.js";
import { splitModel } from "../gateway/providers.js";
import type { Conversation } from "../grader/conversation.js";
import { gradeBot } from "../grader/grade-bot.js";
import { scriptOf } from "../grader/play.js";
import type { Snapshot } from "../sandbox/tree.js";
import type { Trial } from "./trial.js";

/** A builder is told which models work. A bot that was built earlier had no way to know. */
function requireItsModels(trial: Trial, { task }: Engagement, played: readonly Conversation[]) {
  if (!("status" in trial.source)) return;
  const namesOf = (model: string) => [model, splitModel(model).name];
  const working = trial.heading.menu.flatMap(({ model }) => namesOf(model));
  const listed = task.menu.flatMap(({ model }) => namesOf(model));
  const missed = played
    .flatMap((conversation) => conversation.model_calls)
    .find(({ model }) => listed.includes(model) && !working.includes(model));
  if (missed)
    throw new Error(`the bot called ${missed.model}, which is on the menu but has no key`);
}

export async function gradeStage(
  trial: Trial,
  engagement: Engagement,
  services: Services,
  bot: Snapshot,
): Promise<Conversation[]> {
  const { world, cases, task } = engagement;
  const once = cases.map((kase) => scriptOf(world, kase, task.customer));
  const scripts = Array.from({ length: trial.plays }, () => once).flat();
  // If grading breaks off, those that were paid for are stored all the same.
  let played: Conversation[] = [];
  const showProgress = (): void =>
    trial.onProgress("grade", `${played.length}/${scripts.length} conversations`);
  const onPlayed = (conversation: Conversation): void => {
    played.push(conversation);
    showProgress();
  };
  showProgress();
  try {
    played = await gradeBot(bot, scripts, { ...gradingOf(engagement, services), onPlayed });
  } finally {
    await trial.folder.saveLines("conversations", played);
  }
  requireItsModels(trial, engagement, played);
  return played;
}
