import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Choice } from "./choices.js";

const asksWhich = anyOf(
  /, which\b.*\?/,
  /(^|[:;—–] ?|\b(know|me|confirm|specify|clarify|indicate|and|so|for|to|with) )which\b(?! (will|means|includes|would mean)\b)/,
  /(^|\b(please|to|you|and) )(choose|select|pick)( (one|from|between|an?|which|your)\b|:)(?<!\b(if|once|after) you \w+ \w+)/,
  /\byour (choice|selection|preference(?=\W*$)|chosen|preferred (option|flight|one))\b/,
  /\bwhat (would you|you'd) prefer/,
  /\b(with|book|like|use|try|do|does|is it|would) (one|any|either) of (these|those|them|the (above|options))/,
  /\breply with (the|a) (number|letter)\b/,
);
const asksHow =
  /\b(how|what(?: \w+){0,2}) (would you|you'd|you would|do you|you) (like|want|prefer|wish) to\b/i;
const opensList = anyOf(
  /\b(like|want|prefer|rather)( me)?( to)?( consider| do)?:$|\b(is|was) (it|this)( \w+)?:$/,
  /\b(should|shall) i:$/,
);

const namesOptions =
  /\b(options?|alternatives?|choices?|either|ways|(you|we|i) (can|could)( do| offer)?( for you)?:|help (you )?with)/i;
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

const namesSeveral = anyOf(
  /\beither\b.*\bor\b|(:|\b(two|three|four|both|available in|comes in)\b).*\b(and|or)\b/,
  /\b[a-z]+-?\d\w+\b.{0,80}\b(and|or) (\S+ )?#?[a-z]+-?\d\w+/,
);
const opensWithId = /^\w+ #?[A-Z][A-Z\d-]{4,}\b/;

/** "I see A, B and C. Which is it?", or a sentence for each. */
function inProse(question: Utterance, utterances: readonly Utterance[]): Choice[] {
  const earlier = utterances
    .slice(0, utterances.indexOf(question))
    .filter(({ act }) => act === "statement");
  const parallel = earlier.filter(({ text }) => opensWithId.test(text));
  if (parallel.length > 1) return [{ question: question.text, entries: parallel }];
  const naming = earlier.slice(-2).findLast(({ text }) => namesSeveral.test(text));
  const entries = naming?.text.split(/,? (?:or|and) |, /).map((text) => ({ text }));
  return entries ? [{ question: question.text, entries }] : [];
}

/** "What is the reason?", with the reasons below it. */
function leadsOptions({ text, act, entries }: Utterance): boolean {
  if (opensList.test(text)) return true;
  const answers =
    text.endsWith("?") &&
    /\b(what|why)\b/i.test(text) &&
    !entries.some((entry) => entry.text.includes("?"));
  return act === "request" && (answers || asksHow.test(text));
}

export function listedChoices(utterances: readonly Utterance[]): Choice[] {
  const lists = utterances.filter(({ entries }) => entries.length > 1);
  const from = (question: Utterance, chosen: readonly Utterance[]): Choice[] =>
    chosen.map(({ entries }) => ({ question: question.text, entries }));

  const opening = lists.find(leadsOptions);
  if (opening) return from(opening, [opening]);

  const questions = utterances.filter(isQuestion);
  const options = lists.filter(holdsOptions);
  const which = questions.find(({ text }) => asksWhich.test(text));
  const how = which ?? questions.find(({ text }) => asksHow.test(text));
  if (how && options.length > 0) return from(how, options);
  if (!which) return [];

  const asking = new Set(questions.map(({ lead }) => lead?.entries));
  const noun = /\bwhich (?:of (?:these|your|the) |two )?([a-z]+?)s?\b/i.exec(which.text)?.[1];
  const named = lists.filter(
    ({ text }) => noun && text.toLowerCase().includes(`${noun.toLowerCase()}s`),
  );
  if (named.length > 0) return from(which, named);
  const others = lists.filter(
    (list) =>
      list === which ||
      (!list.lead &&
        !asking.has(list.entries) &&
        (/\bof (these|those)\b/i.test(which.text) || !namesOtherList.test(list.text))),
  );
  return others.length > 0 ? from(which, others) : inProse(which, utterances);
}
