import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Choice } from "./choices.js";
import type { Entry } from "./layout.js";
import { asksPreference, asksWhich, tellsToPick } from "./picking.js";
import { spokenAlternatives } from "./spoken-alternatives.js";

const opensList = anyOf(
  /\b(like|want|prefer|rather)( me)?( to)?( consider| do)?:$|\b(is|was) (it|this)( \w+)?:$/,
  /\b(should|shall) i:$/,
);
const namesOptions =
  /\b(options?|alternatives?|choices?|possibilities|either|(?<!only )ways|(you|we|i) (can|could)( do| offer)?( for you)?:|help (you )?with)/i;
const namesStock =
  /\b(available|eligible|on file|saved|in stock|there are|(we|i) (have|found|carry))\b/i;
const namesOtherList =
  /\b(summary|details|steps?|notes?|breakdown|itinerary|pricing|changes|plan of|i('ll| will)|i need|provide|confirm|reply with|check)\b/i;
const labelled = /^option \w\b/i;
const firstLine = ({ text }: Entry): string => text.slice(0, 400).split("\n")[0] ?? "";

function holdsOptions({ text, entries }: Utterance): boolean {
  return (
    namesOptions.test(text) ||
    entries.some((entry) => /^option\b|,? or$/i.test(firstLine(entry))) ||
    entries.every((entry) => /^would you like/i.test(entry.text))
  );
}

/** "What is the reason?", with the reasons below it. */
function leadsOptions({ text, act, entries }: Utterance): boolean {
  if (opensList.test(text)) return true;
  const answers =
    text.endsWith("?") &&
    /\b(what|why)\b/i.test(text) &&
    !entries.some((entry) => entry.text.includes("?"));
  return act === "request" && (answers || asksPreference.test(text));
}

/** The lists that a "which" may be about, when none is said to hold options. */
function listsFor(which: Utterance, lists: Utterance[], plain: Utterance[]): Utterance[] {
  const noun = /\bwhich (?:of (?:these|your|the) |two )?([a-z]+?)s?\b/i.exec(which.text)?.[1];
  const named = lists.filter(
    ({ text }) => noun && text.toLowerCase().includes(`${noun.toLowerCase()}s`),
  );
  if (named.length > 0) return named;
  if (/^if (?!so|yes)/i.test(which.text)) return lists.filter((list) => list === which);
  const pointed = /\bof (these|those)\b/i.test(which.text);
  return lists.filter(
    (list) =>
      list === which || (plain.includes(list) && (pointed || !namesOtherList.test(list.text))),
  );
}

/** The sets of alternatives that a question is about, the surest kind first. */
function alternativesFor(question: Utterance, utterances: readonly Utterance[]): Entry[][] {
  const lists = utterances.filter(({ entries }) => entries.length > 1);
  const options = lists.filter(holdsOptions);
  if (options.length > 0) return options.map(({ entries }) => entries);
  // Paragraphs between them keep "Option A" and "Option B" from being one list.
  const apart = utterances
    .flatMap(({ entries }) => entries)
    .filter(({ text }) => labelled.test(text));
  if (apart.length > 1) return [apart];

  const asking = new Set(utterances.filter(isQuestion).map(({ lead }) => lead?.entries));
  const plain = lists.filter(({ lead, entries }) => !lead && !asking.has(entries));
  const which = asksWhich.test(question.text) || tellsToPick.test(question.text);
  const fitting = which
    ? listsFor(question, lists, plain)
    : plain.filter(({ text }) => namesStock.test(text) && !namesOtherList.test(text));
  if (fitting.length > 0) return fitting.map(({ entries }) => entries);
  return spokenAlternatives(question, utterances, which);
}

export function listedChoices(utterances: readonly Utterance[]): Choice[] {
  const lists = utterances.filter(({ entries }) => entries.length > 1);
  const opening = lists.find(leadsOptions);
  if (opening) return [{ question: opening.text, entries: opening.entries }];

  const questions = utterances.filter(isQuestion);
  const question =
    questions.find(({ text }) => asksWhich.test(text)) ??
    questions.find(({ text }) => asksPreference.test(text)) ??
    utterances.find(({ text }) => tellsToPick.test(text));
  if (!question) return [];
  return alternativesFor(question, utterances).map((entries) => ({
    question: question.text,
    entries,
  }));
}
