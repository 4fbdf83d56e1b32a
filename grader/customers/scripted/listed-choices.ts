import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Choice } from "./choices.js";

const asksWhich = anyOf(
  /(^|[,:;—–] ?|\b(know|me|confirm|specify|clarify|indicate|and|so|for|to|with) )which\b(?! (will|means|includes|would mean)\b)/,
  /(^|\b(please|to|you|and) )(choose|select|pick)( (one|from|between|an?|which|your)\b|:)(?<!\b(if|once|after) you \w+ \w+)/,
  /\byour (choice|selection|preference(?=\W*$)|chosen|preferred (option|flight|one))\b|\bwhat (would you|you'd) prefer/,
  /\b(with|book|like|use|try|do|does|is it|would) (one|any|either) of (these|those|them|the (above|options))/,
  /\breply with (the|a) (number|letter)\b/,
);
const asksHow = /\b(how|what) (would you|you'd|you would|do you|you) (like|want|prefer|wish) to\b/i;
const opensList =
  /\b(like|want|prefer|rather)( me)?( to)?( consider| do)?:$|\b(is|was) (it|this)( \w+)?:$|\b(should|shall) i:$/i;

const namesOptions =
  /\b(options?|alternatives?|choices?|either|ways|(you|we|i) (can|could)( do| offer)?( for you)?:|help with)/i;
const namesOtherList =
  /\b(summary|details|steps?|notes?|breakdown|itinerary|pricing|changes|i('ll| will)|i need|provide|confirm|reply with|check)\b/i;

function holdsOptions({ text, entries }: Utterance): boolean {
  const marked = entries.some((entry) =>
    /^option\b|,? or$/i.test(entry.text.slice(0, 400).split("\n")[0] ?? ""),
  );
  return (
    marked ||
    namesOptions.test(text) ||
    entries.every((entry) => /^would you like/i.test(entry.text))
  );
}

/** "I see A, B and C. Which is it?" */
function inProse(question: Utterance, utterances: readonly Utterance[]): Choice[] {
  const at = utterances.indexOf(question);
  const naming =
    /\beither\b.*\bor\b|(:|\b(two|three|four|both|available in|comes in)\b).*\b(and|or)\b/i;
  const before = utterances
    .slice(Math.max(0, at - 2), at)
    .findLast(({ act, text }) => act === "statement" && naming.test(text));
  const entries = before?.text.split(/,? (?:or|and) |, /).map((text) => ({ text }));
  return entries ? [{ question: question.text, entries }] : [];
}

export function listedChoices(utterances: readonly Utterance[]): Choice[] {
  const lists = utterances.filter(({ entries }) => entries.length > 1);
  const from = (question: Utterance, chosen: readonly Utterance[]): Choice[] =>
    chosen.map(({ entries }) => ({ question: question.text, entries }));

  const opening = lists.find(
    ({ text, act }) => opensList.test(text) || (act === "request" && asksHow.test(text)),
  );
  if (opening) return from(opening, [opening]);

  const questions = utterances.filter(isQuestion);
  const options = lists.filter(holdsOptions);
  const which = questions.find(({ text }) => asksWhich.test(text));
  const how = which ?? questions.find(({ text }) => asksHow.test(text));
  if (how && options.length > 0) return from(how, options);
  if (!which) return [];

  const asking = new Set(questions.map(({ lead }) => lead?.entries));
  const others = lists.filter(
    (list) =>
      list === which ||
      (!list.lead && !asking.has(list.entries) && !namesOtherList.test(list.text)),
  );
  return others.length > 0 ? from(which, others) : inProse(which, utterances);
}
