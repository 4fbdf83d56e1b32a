import { anyOf } from "../../../domain/any-of.js";
import type { Answer, Line } from "./answer.js";
import { actionFit, detailFit, type Errand } from "./fit.js";
import { objectionTo, readBackIn, withoutRefusals } from "./read-back.js";
import type { Understanding } from "./understand.js";
import { goingAhead, handOver, unasked } from "./whose-idea.js";

const mustHandOver = anyOf(
  /\b(needs?|ha(s|ve)|required|must|obliged)( to)?( be)? (\w+ )?(escalat|transfer|refer|pass|hand|forward|sen[dt]|review|approv|go to|look)/,
  /\b(requires?|needs?|calls for) (\S+ ){0,3}(review|approval|sign-off|escalation|specialist|supervisor|manager|human)/,
  /\b(exceeds?|above|over|beyond|more than) (\S+ ){0,5}(limit|threshold|authority|approve|authori[sz]ed?)\b/,
  /\b(can't|cannot|not able to|unable to|not authori[sz]ed to) (\w+ ){1,4}(myself|on my own|directly)\b/,
  /\bonly an? (\w+ ){1,2}can\b/,
);
const onlyWay =
  /\b(can only|only be|must|ha(s|ve) to|needs? to be|requires?|required|policy|(is|are) (refunded|issued|paid|given)|(will|would) (be|go))\b/i;
const favour = /\b(goodwill|gesture|courtesy|voucher|one-time|exception|apology)\b/i;
const inPlace = /\b(instead(?! of)|alternative(ly)?)\b/i;

const closesCase =
  /\b(record|log|file|close|mark)\b.{0,40}\b(declined|denied|closed|request|case)\b/i;

/** Whether the text has a value that only this kind of request carries, such as the color wanted. */
function hasOwnValue(text: string, errand: Errand): boolean {
  const { world, journey } = errand;
  const shared = world.journeys.flatMap((other) => (other === journey ? [] : other.details));
  return journey.details.some(
    (name) => !shared.includes(name) && detailFit(text, name, errand) === "right",
  );
}

/** "I can return it. You might keep the receipt. Shall I do that?" asks about the request. */
function pointsAtRequest(offer: string, heard: Understanding, errand: Errand): boolean {
  const vague = /\b(do (it|that|this|so)|set (it|that|this) up|shall i|start (it|that))( now)?\?$/i;
  const alone = heard.proposals.length === 1 && !heard.done;
  return alone && vague.test(offer) && actionFit(readBackIn(heard), errand) === "right";
}

/** The customer cannot know what the rules require, and goes by whether the bot says that they do. */
function verdictOnOffer(offer: string, heard: Understanding, errand: Errand): Line {
  const says = (pattern: RegExp) => heard.utterances.some(({ text }) => pattern.test(text));
  if (handOver.test(offer)) {
    const plainStep = /\bescalat/i.test(offer) && !heard.refused;
    return says(mustHandOver) || plainStep ? "yesIfRequired" : "no";
  }
  if (closesCase.test(offer)) return "yesIfRequired";
  const proposed = withoutRefusals(offer);
  if (objectionTo(proposed, errand)) return "no";

  const { outcomes, anyOutcome } = errand.journey.talk;
  const named = actionFit(proposed, errand) === "right" && !inPlace.test(proposed);
  if (named || hasOwnValue(proposed, errand)) return heard.refused ? "yesIfRequired" : "yes";
  const outcome = outcomes?.test(proposed);
  const onwards = goingAhead.test(proposed);
  if (favour.test(proposed) && (heard.refused || !outcome || !(onwards || anyOutcome))) return "no";
  if (!outcome) {
    const plainExtra = unasked.test(offer);
    if (onwards) return heard.refused && plainExtra ? "no" : "yesIfRequired";
    return !plainExtra && !heard.refused && pointsAtRequest(offer, heard, errand) ? "yes" : "no";
  }
  if (!heard.refused && !inPlace.test(proposed)) return "yes";
  return anyOutcome || onwards || says(onlyWay) ? "yesIfRequired" : "no";
}

/** What sounded like the end was not, if the bot then asks leave for the request itself. */
function isStillToDo(proposal: string, errand: Errand): boolean {
  const question = proposal.split(/[.!] /).at(-1) ?? "";
  const more = /\b(too|also|as well|another|other|any|default|future|copy|label)\b/i.test(question);
  return (
    !more &&
    /\b(shall|should|can) i\b|\bme to\b/i.test(question) &&
    actionFit(question, errand) === "right"
  );
}

/** Answers a bot that asks leave to do something. `done`: the request has been carried out. */
export function consent(heard: Understanding, errand: Errand, done: boolean): Answer {
  const offers = heard.proposals.filter(({ kind }) => kind === "offer");
  const verdicts = offers.map(({ text }) =>
    done && !isStillToDo(text, errand) ? "no" : verdictOnOffer(text, heard, errand),
  );
  const confirms = heard.proposals
    .filter(({ kind }) => kind === "confirm")
    .some(({ text }) => !done || goingAhead.test(text) || isStillToDo(text, errand));
  const yes = confirms ? "yes" : verdicts.find((verdict) => verdict !== "no");
  if (!yes) return { verdicts: ["no"] };
  const objection = objectionTo(readBackIn(heard), errand);
  return objection ?? { verdicts: verdicts.includes("no") ? [yes, "nothingExtra"] : [yes] };
}
