import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import { alsoAsksLeave } from "./leave.js";
import { asksPreference } from "./picking.js";
import { reportsDone } from "./progress.js";
import { goingAhead, isBotsIdea } from "./whose-idea.js";

/** Something that the bot asks leave to do. `text` includes what a "that" in it points back at. */
export type Proposal = { kind: "confirm" | "offer"; text: string };

const ifWished = /\bif (you('d| would)? (like|want|wish|prefer)|(that|it) would (help|be useful))/i;
const able =
  /\b(i|we)( can| could|'m (happy|able|authori[sz]ed) to|'d be (happy|glad) to|'ll (transfer|connect))\b|\bwant me to transfer\b/i;
const awaitsYes = anyOf(
  /\b(once|if|when|as soon as) you (confirm|approve|agree|reply\W+(with\W+)?yes)\b(?!.{0,30}\b(summari|list))/,
  /\bif (that|this|everything) (is|looks|sounds) (all )?(ok|good|right|correct|fine).*\b(i|we)('ll| will| can)\b/,
  /\bif you('re| are) (happy|ok|okay|fine|good) with\b/,
  /\bsay the word\b|\b(with|wait\w* (for|on)) your (\w+ )?(ok|approval|permission|go-ahead|confirmation)/,
);
const pointsBack = anyOf(
  /\bwith (that|this) option/,
  /^(?!.{70})(?:.*\b(that|this|it|those|so|one)\b(?! (order|item|return|change|exchange|booking|reservation|flight))|(\S+ ){0,6}(proceed|go ahead|continue)\W*$|\S+( \S+)?$)/,
);
const bareYesOrNo =
  /^\W*(if so,? )?(please |just )*(reply|confirm|let me know|say|type|yes)\b.{0,60}$/i;

// Bounds the time that a reply of nothing but questions takes.
const mostLookedBack = 40;

const offersIfWished = (text: string): boolean => ifWished.test(text) && able.test(text);

function proposalAt(utterances: readonly Utterance[], at: number): Proposal {
  const { text: own = "", entries = [] } = utterances[at] ?? {};
  const before = pointsBack.test(own) ? (utterances[at - 1]?.text ?? "") : "";
  const text = [before, own, ...entries.map((entry) => entry.text.slice(0, 400))].join(" ").trim();
  const prose = utterances.slice(Math.max(0, at - mostLookedBack), at).filter(({ lead }) => !lead);
  const earlier = prose.map((utterance) => utterance.text);
  const optional = offersIfWished(own) && !goingAhead.test(own);
  return { kind: optional || isBotsIdea(own, text, earlier) ? "offer" : "confirm", text };
}

function asksOutright({ act, text }: Utterance, before: Utterance | undefined): boolean {
  // "Please reply yes or no" belongs to the question before it.
  if (before?.act === "proposal" && bareYesOrNo.test(text)) return false;
  return act === "proposal" || (act === "request" && alsoAsksLeave(text));
}

function hints({ act, text }: Utterance): boolean {
  return act === "statement" && (offersIfWished(text) || awaitsYes.test(text));
}

export function proposalsIn(utterances: readonly Utterance[]): Proposal[] {
  // A hint asks only in a reply that asks nothing else, or only how to go on.
  const presses = (each: Utterance) =>
    isQuestion(each) && !asksPreference.test(each.text) && !/^if you\b/i.test(each.text);
  const plainer = utterances.some((each) => each.act === "proposal" || presses(each));
  // "If you like, I can also…", between the outcome and the farewell, is only a courtesy.
  const windsUp =
    utterances.some(({ text }) => reportsDone(text)) && utterances.at(-1)?.act === "closing";
  const asks = plainer || windsUp ? asksOutright : hints;
  return utterances.flatMap((utterance, at) =>
    asks(utterance, utterances[at - 1]) ? proposalAt(utterances, at) : [],
  );
}
