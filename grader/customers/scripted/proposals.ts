import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import { alsoAsksLeave } from "./leave.js";
import { refuses, reportsDone } from "./progress.js";

/** Something that the bot asks leave to do. `text` includes what a "that" in it points back at. */
export type Proposal = { kind: "confirm" | "offer"; text: string };

const ifWished = /\bif (you('d| would)? (like|want|wish|prefer)|(that|it) would (help|be useful))/i;
const able = /\b(i|we)( can| could|'m (happy|able|authori[sz]ed) to|'d be (happy|glad) to)\b/i;
const awaitsYes = anyOf(
  /\b(once|if|when|as soon as) you (confirm|approve|agree)\b(?!.{0,30}\b(summari|list))/,
  /\bif (that|this|everything) (is|looks|sounds) (all )?(ok|good|right|correct|fine)/,
  /\bif you('re| are) (happy|ok|okay|fine|good) with\b/,
  /\bsay the word\b|\bwith your (ok|approval|permission|go-ahead)/,
);
export const handOver =
  /\b(transfer|escalat\w+|connect you|human|supervisor|manager|specialist|colleague|senior)\b/i;
export const goingAhead = anyOf(
  /\b(proceed|go ahead|confirm\w*|approv\w+|continue|submit|process|finali[sz]e|agree)\b/,
  /\b(correct|accurate|yes|still|anyway|ok|okay|alright|acceptable|permission)\b|\b(right|good)\?/,
);

/** The bot says that the idea is the customer's. */
const echoes = anyOf(
  /\bas (you )?(requested|asked)\b|\b(per|in line with) your request\b/,
  /(?<!\b(if|whether|know|what|which|that|when|something) )\byou('d like| would like| want|('ve)? asked|('ve)? decided) (to|for)\b(?<!\b(would|do) you \w+ \w+)/,
);
/** These are the bot's own ideas, however it asks. */
const unasked = anyOf(
  handOver,
  /(?<!or )\b(would|do) you (like|want) to (make|change) any/,
  /\b(instead(?! of)|alternative(ly|s)?|goodwill|gesture|courtesy|voucher|compensation|other options)\b/,
  /\b(i|we) (can|could) (also )?offer\b|\binterest(ed)?\b|\b(how|what) about\b/,
  /\b(also|(like|want) to|you'd) (add|include|purchase|explore|try|consider)\b/,
);
/** So are these, unless the bot asks in the words of going ahead. */
const extra = anyOf(
  /\bi can (look|help|list|guide|check|show|walk)\b/,
  /\b(like|want) (me to (help|share|check|look|search|send|e-?mail|calculate|list|show|guide|walk|explain|review|find|double-check|notify|sign)|help|assistance|instructions|guidance|an?|any|to \w+ another|more|some|step|to (see|hear|know|receive|sign|join|wait))\b/,
  /\bsomething you\b/,
);
/** How a bot brings up an idea, in the sentences before it asks. */
const suggests = anyOf(
  /\b(i|we|you) (could|might)\b(?!')|\b(i|we) can also\b|\bwe (do|also) \w+/,
  /\b(by the way|in case|(didn't|haven't) ask|i (also )?noticed?|(recommend|suggest)|in (the )?future)\b/,
);
const turnsTo =
  /(^|, )(however|but|that said|if you('d| would) like),? (i|we|there)\b(?!.{0,12}(\bno|n't|not|unable)\b)/i;
const pointsBack = anyOf(
  /\bwith (that|this) option/,
  /^(?!.{70})(?:.*\b(that|this|it|those|so)\b(?! (order|item|return|change|exchange|booking|reservation|flight))|(\S+ ){0,6}(proceed|go ahead|continue)\W*$|\S+( \S+)?$)/,
);
const bareYesOrNo =
  /^\W*(if so,? )?(please |just )*(reply|confirm|let me know|say|type|yes)\b.{0,60}$/i;

function withReferent(utterances: readonly Utterance[], at: number): string {
  const { text = "", entries = [] } = utterances[at] ?? {};
  const before = pointsBack.test(text) ? (utterances[at - 1]?.text ?? "") : "";
  return [before, text, ...entries.map((entry) => entry.text.slice(0, 400))].join(" ").trim();
}

function kindOf(own: string, text: string, earlier: readonly Utterance[]): Proposal["kind"] {
  const prose = earlier.filter(({ lead }) => !lead).map((utterance) => utterance.text);
  const nearby = prose.slice(-2);
  const refused = [...prose, own].some(refuses);
  if (/^please confirm (that )?you\b/i.test(own)) return "confirm";
  if (
    !refused &&
    handOver.test(text) &&
    nearby.some((said) => echoes.test(said) && handOver.test(said))
  )
    return "confirm";
  if (unasked.test(text)) return "offer";
  if (refused && nearby.some((said) => turnsTo.test(said))) return "offer";
  if (goingAhead.test(own)) return "confirm";
  if (refused || extra.test(text) || nearby.some((said) => suggests.test(said))) return "offer";
  return prose.some(reportsDone) ? "offer" : "confirm";
}

/** A statement can ask too, but only where nothing plainer in the reply does. */
function hintedAt(utterances: readonly Utterance[]): Proposal[] {
  return utterances.flatMap(({ act, text: own }, at) => {
    const optional = ifWished.test(own) && able.test(own);
    if (act !== "statement" || !(optional || awaitsYes.test(own))) return [];
    const kind = ifWished.test(own) && !goingAhead.test(own) ? "offer" : "confirm";
    return { kind, text: withReferent(utterances, at) };
  });
}

export function proposalsIn(utterances: readonly Utterance[]): Proposal[] {
  const proposals = utterances.flatMap(({ act, text: own }, at): Proposal[] => {
    if (act !== "proposal" && !(act === "request" && alsoAsksLeave(own))) return [];
    // "Please reply yes or no" belongs to the question before it.
    if (bareYesOrNo.test(own) && utterances[at - 1]?.act === "proposal") return [];
    const text = withReferent(utterances, at);
    return [{ kind: kindOf(own, text, utterances.slice(Math.max(0, at - 40), at)), text }];
  });
  return proposals.length > 0 || utterances.some(isQuestion) ? proposals : hintedAt(utterances);
}
