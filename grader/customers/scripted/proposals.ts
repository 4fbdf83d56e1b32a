import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";

/** Something that the bot asks leave to do. `text` includes what a "that" in it points back at. */
export type Proposal = { kind: "confirm" | "offer"; text: string };

/** These ask only if nothing plainer in the reply does. */
const hint = anyOf(
  /\bif you('d| would)? (like|want|wish|prefer),? (i|we) (can|could)\b/,
  /\b(i|we) (can|could) [^.]{0,120}\bif you('d| would)? (like|want|wish|prefer)\b/,
  /\b(once|if|when|as soon as) you (confirm|approve|agree)\b(?!.{0,30}\b(summari|list))/,
  /\bif (that|this|everything) (is|looks|sounds) (all )?(ok|good|right|correct|fine)/,
  /\bif you('re| are) (happy|ok|okay|fine|good) with\b/,
  /\bsay the word\b|\bwith your (ok|approval|permission|go-ahead)/,
);
export const handOver =
  /\b(transfer|escalat\w+|connect you|human|supervisor|manager|specialist|colleague|senior)\b/i;
const unasked = anyOf(
  handOver,
  /(?<!or )\b(would|do) you (like|want) to (make|change) any/,
  /\b(instead(?! of)|alternative(ly|s)?|goodwill|gesture|courtesy|voucher|compensation|other options)\b/,
  /\b(i|we) (can|could) (also )?offer\b|\binterested in\b|\bhow about\b/,
  /\b(also|(like|want) to) (add|include|purchase|explore|try|consider)\b/,
);
export const goingAhead = anyOf(
  /\b(proceed|go ahead|confirm\w*|approv\w+|continue|submit|process|finali[sz]e|agree)\b/,
  /\b(correct|accurate|yes|still|anyway|ok|okay|alright|acceptable)\b|\b(right|good)\?/,
);
const extra = anyOf(
  /\bi can (look|help|list|guide|check|show|walk)\b/,
  /\b(like|want) (me to (help|share|check|look|search|send|e-?mail|calculate|list|show|guide|walk|explain|review|find|double-check|notify|sign)|help|assistance|instructions|guidance|an?|any|to \w+ another|more|some|step|to (see|hear|know|receive|sign|join|wait))\b/,
);
const pointsBack = anyOf(
  /\bwith (that|this) option/,
  /^(?!.{70})(?:.*\b(that|this|it|those|so)\b(?! (order|item|return|change|exchange|booking|reservation|flight))|(\S+ ){0,6}(proceed|go ahead|continue)\W*$|\S+( \S+)?$)/,
);

function withReferent(utterances: readonly Utterance[], at: number): string {
  const { text = "", entries = [] } = utterances[at] ?? {};
  const before = pointsBack.test(text) ? (utterances[at - 1]?.text ?? "") : "";
  return [before, text, ...entries.map((entry) => entry.text.slice(0, 400))].join(" ").trim();
}

function kindOf(own: string, text: string, settled: boolean): Proposal["kind"] {
  if (unasked.test(text) && !/^please confirm (that )?you\b/i.test(own)) return "offer";
  if (goingAhead.test(own)) return "confirm";
  return settled || extra.test(text) ? "offer" : "confirm";
}

const bareYesOrNo =
  /^\W*(if so,? )?(please |just )*(reply|confirm|let me know|say|type|yes)\b.{0,60}$/i;

export function proposalsIn(utterances: readonly Utterance[], settled: boolean): Proposal[] {
  const proposals: Proposal[] = [];
  for (const [at, { act, text: own }] of utterances.entries()) {
    if (act !== "proposal") continue;
    // "Please reply yes or no" belongs to the question before it.
    if (bareYesOrNo.test(own) && utterances[at - 1]?.act === "proposal") continue;
    const text = withReferent(utterances, at);
    proposals.push({ kind: kindOf(own, text, settled), text });
  }
  if (proposals.length > 0 || utterances.some(isQuestion)) return proposals;
  return utterances.flatMap(({ act, text: own }, at) => {
    if (act !== "statement" || !hint.test(own)) return [];
    const optional = /\bif you('d| would)? (like|want|wish|prefer)/i.test(own);
    const text = withReferent(utterances, at);
    return { kind: optional && !goingAhead.test(own) ? "offer" : "confirm", text };
  });
}
