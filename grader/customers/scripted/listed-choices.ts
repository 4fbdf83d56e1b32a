import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Choice } from "./choices.js";
import type { Entry } from "./layout.js";
import { isForLater } from "./not-yet.js";
import { asksPreference, asksWhich, tellsToPick } from "./picking.js";
import { spokenAlternatives } from "./spoken-alternatives.js";

const opensList = anyOf(
  /\b(would|do|if|whether) you( would|'d)? (\w+ )?(like|want|prefer|rather)( me)?( to)?( consider| do)?:$|\b(is|was) (it|this)( \w+)?:$/,
  /\b(should|shall) i:$/,
);
const namesOptions =
  /\b(options?|alternatives?|choices?|possibilities|is possible|can go to|either|(?<!only )ways|(you|we|i) (can|could)( do| offer)?( for you)?:|help (you )?with)/i;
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

/** "Which color" is about colors. "Which one" and "which option" name nothing. */
function topicOf({ text }: Utterance): string | undefined {
  const noun =
    /\bwhich (?:of (?:these|your|the) |two |specific |single |saved )?([a-z]+?)s?\b/i.exec(
      text,
    )?.[1];
  return /^(one|option|you|would|do|i|of)$/i.test(noun ?? "") ? undefined : noun?.toLowerCase();
}

/** A question about something new looks back no further than the question before it. */
function inReach(question: Utterance, utterances: readonly Utterance[]): readonly Utterance[] {
  if (!topicOf(question)) return utterances;
  const earlier = utterances.slice(0, utterances.indexOf(question));
  const last = earlier.findLastIndex(
    (each) => isQuestion(each) && !each.lead && each.entries.length === 0,
  );
  return utterances.slice(last + 1);
}

/** The sets of alternatives that a question is about, the surest kind first. */
function alternativesFor(question: Utterance, utterances: readonly Utterance[]): Entry[][] {
  const topic = topicOf(question);
  const isNamed = ({ text }: Utterance) => topic && text.toLowerCase().includes(topic);
  const isOfTopic = ({ text, entries }: Utterance) =>
    text.toLowerCase().includes(`${topic}s`) ||
    entries.every((entry) => entry.text.toLowerCase().startsWith(`${topic} `));
  const near = inReach(question, utterances);
  const gathers = (list: Utterance) =>
    list !== question &&
    list.act === "request" &&
    !asksWhich.test(list.text) &&
    /\b(provide|share|send)\b/i.test(list.text);
  const lists = utterances.filter(
    (each) => each.entries.length > 1 && !gathers(each) && (near.includes(each) || isNamed(each)),
  );
  const asking = new Set(utterances.filter(isQuestion).map(({ lead }) => lead?.entries));
  const plain = lists.filter(({ lead, entries }) => !lead && !asking.has(entries));
  const untitled = plain.filter(({ text }) => !namesOtherList.test(text));
  const which = asksWhich.test(question.text) || tellsToPick.test(question.text);
  const firm = which && !/^if (?!so|yes)/i.test(question.text);
  const entriesOf = (chosen: readonly Utterance[]) => chosen.map(({ entries }) => entries);
  // Paragraphs between them keep "Option A" and "Option B" from being one list.
  const apart = near.flatMap(({ entries }) => entries).filter(({ text }) => labelled.test(text));

  const candidates = [
    entriesOf(lists.filter(holdsOptions)),
    apart.length > 1 ? [apart] : [],
    entriesOf(lists.filter((list) => topic && isOfTopic(list))),
    entriesOf(lists.filter((list) => which && list === question)),
    entriesOf(untitled.filter(({ text }) => firm || namesStock.test(text))),
    /\bof (these|those)\b/i.test(question.text) ? entriesOf(plain) : [],
  ];
  return (
    candidates.find((sets) => sets.length > 0) ?? spokenAlternatives(question, near, which, topic)
  );
}

export function listedChoices(utterances: readonly Utterance[]): Choice[] {
  const lists = utterances.filter(({ entries }) => entries.length > 1);
  const opening = lists.find(leadsOptions);
  if (opening) return [{ question: opening.text, entries: opening.entries }];

  const questions = utterances.filter(isQuestion);
  const question =
    questions.find(({ text }) => asksWhich.test(text)) ??
    questions.find(({ text }) => asksPreference.test(text)) ??
    utterances.find((each) => tellsToPick.test(each.text) && !isForLater(each));
  if (!question) return [];
  return alternativesFor(question, utterances).map((entries) => ({
    question: question.text,
    entries,
  }));
}
