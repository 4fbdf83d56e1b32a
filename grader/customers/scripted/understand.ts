import { actsOf, type Utterance } from "./acts.js";
import { type Cues, detailsAsked } from "./asked.js";
import { type Choice, choicesIn } from "./choices.js";
import { layOut } from "./layout.js";
import { promisesAction, refuses, reportsDone } from "./progress.js";
import { type Proposal, proposalsIn } from "./proposals.js";

export type Decision = "choose" | "confirm" | "offer" | "none";

/** What a scripted customer makes of one reply. */
export type Understanding = {
  /** The names of the details that were asked for. */
  asked: string[];
  choices: Choice[];
  proposals: Proposal[];
  /** The weightiest thing that the customer is asked to decide. */
  decision: Decision;
  refused: boolean;
  /** The bot says that it has carried something out, or handed it on. */
  done: boolean;
  /** The bot's last word on the matter is that it is about to do something. */
  acting: boolean;
  /** The bot invites other business. */
  closes: boolean;
  /** The bot seems to be through with the request, one way or the other. */
  finished: boolean;
  utterances: Utterance[];
};

function decisionOf(choices: readonly Choice[], proposals: readonly Proposal[]): Decision {
  if (choices.length > 0) return "choose";
  if (proposals.some(({ kind }) => kind === "confirm")) return "confirm";
  return proposals.length > 0 ? "offer" : "none";
}

export function understand(reply: string, details: Cues, known: readonly string[]): Understanding {
  const utterances = actsOf(layOut(reply));
  const lastStating = (says: (text: string) => boolean): number =>
    utterances.findLastIndex(({ act, text }) => act === "statement" && says(text));
  const refused = utterances.some(({ text }) => refuses(text));
  const doneAt = lastStating(reportsDone);
  const closes = utterances.some(({ act }) => act === "closing");
  const choices = choicesIn(utterances);
  const proposals = proposalsIn(utterances);
  return {
    asked: detailsAsked(utterances, choices, details, known),
    choices,
    proposals,
    decision: decisionOf(choices, proposals),
    refused,
    done: doneAt >= 0,
    acting: lastStating(promisesAction) > doneAt,
    closes,
    finished: refused || doneAt >= 0 || closes,
    utterances,
  };
}

/** Whether the bot has asked something, so that a customer who left now would cut it short. */
export function awaitsAnswer({ asked, decision, utterances }: Understanding): boolean {
  const questions = utterances.some(({ act, text }) => act !== "closing" && text.includes("?"));
  return asked.length > 0 || decision !== "none" || questions;
}
