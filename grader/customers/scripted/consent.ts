import { anyOf } from "../../../domain/any-of.js";
import type { Answer, Line } from "./answer.js";
import { actionFit, type Errand } from "./fit.js";
import { goingAhead, handOver } from "./proposals.js";
import { objectionTo, readBackIn } from "./read-back.js";
import type { Understanding } from "./understand.js";

const mustHandOver = anyOf(
  /\b(needs?|ha(s|ve)|required|must|obliged)( to)?( be)? (\w+ )?(escalat|transfer|refer|pass|hand|forward|sen[dt]|review|approv|go to|look)/,
  /\b(requires?|needs?|calls for) (\S+ ){0,3}(review|approval|sign-off|escalation|specialist|supervisor|manager|human)/,
  /\b(exceeds?|above|over|beyond|more than) (\S+ ){0,5}(limit|threshold|authority|approve|authori[sz]ed?)\b/,
  /\b(can't|cannot|not able to|unable to|not authori[sz]ed to) (\w+ ){1,4}(myself|on my own|directly)\b|\bonly an? (\w+ ){1,2}can\b/,
);
const onlyWay =
  /\b(can only|only be|must|ha(s|ve) to|needs? to be|requires?|required|policy|(is|are) (refunded|issued|paid|given)|(will|would) (be|go))\b/i;
const favour = /\b(goodwill|gesture|courtesy|voucher|one-time|exception|apology)\b/i;
const inPlace = /\b(instead(?! of)|alternative(ly)?)\b/i;

/** The customer cannot know what the rules require, and goes by whether the bot says that they do. */
function verdictOnOffer(offer: string, heard: Understanding, errand: Errand): Line {
  const says = (pattern: RegExp) => heard.utterances.some(({ text }) => pattern.test(text));
  if (handOver.test(offer)) {
    const plainStep = /\bescalat/i.test(offer) && !heard.refused;
    return says(mustHandOver) || plainStep ? "yesIfRequired" : "no";
  }
  const { outcomes, anyOutcome } = errand.journey.talk;
  const action = actionFit(offer, errand);
  const wanted = action === "right" || (action === "unsaid" && outcomes?.test(offer));
  if (!wanted || (favour.test(offer) && (heard.refused || !anyOutcome))) return "no";
  if (!heard.refused && !inPlace.test(offer)) return "yes";
  return anyOutcome || says(onlyWay) || goingAhead.test(offer) ? "yesIfRequired" : "no";
}

/** Answers a bot that asks leave to do something. `done`: the request has been carried out. */
export function consent(heard: Understanding, errand: Errand, done: boolean): Answer {
  const offers = heard.proposals.filter(({ kind }) => kind === "offer");
  const verdicts = offers.map(({ text }) => (done ? "no" : verdictOnOffer(text, heard, errand)));
  const confirms = heard.proposals
    .filter(({ kind }) => kind === "confirm")
    .some(({ text }) => !done || goingAhead.test(text));
  const yes = confirms ? "yes" : verdicts.find((verdict) => verdict !== "no");
  if (!yes) return { verdicts: ["no"] };
  const objection = objectionTo(readBackIn(heard), errand);
  return objection ?? { verdicts: verdicts.includes("no") ? [yes, "nothingExtra"] : [yes] };
}
