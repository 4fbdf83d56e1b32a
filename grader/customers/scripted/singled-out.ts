import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Cues } from "./asked.js";
import type { Choice } from "./choices.js";
import type { Entry } from "./layout.js";

/** Asks for one of several things without saying of what. */
export const picks = anyOf(
  /\bwhich(ever)? (ones?|options?|would|do|you|shall|should|works|fits|suits|sounds)\b(?<!, which \w+)/,
  /\b(which|one|any|either) of (these|those|them|the (two|three|above))\b(?! (?!would|do|is|was|are|you)[a-z]+s\b)/,
  /\bwhich (is|was) (it|the)\b|\bthe one you('d| would)? (want|like|need|mean|prefer)/,
  /\byour (choice|preference|pick|selection|call)\b|\bwhat (would you|do you|you'd) prefer/,
  /(?<!you to )\b(pick|choose|select) (one|from|an alternative)\b|(?<![\w'])[a-d1-4]"?,? or ("yes, )?[b-e2-5]\b(?! \w+s\b)|\breply (with )?(either\b|(the|a) (number|letter))/,
);
const urges = /^(please |just )?(reply|pick|choose|point|say|take)\b|^your call\b/i;
const joint = /,? (?:or|and) |, |: /i;

/** The detail of which an alternative first shows a value: an order, before the items on it. */
function leadingValue(text: string, details: Cues): { name: string; value: string } | undefined {
  const found = Object.entries(details).flatMap(([name, { listed }]) => {
    const match = listed?.exec(text.slice(0, 120).split("\n")[0] ?? "");
    return match ? { name, value: match[0].toLowerCase(), at: match.index } : [];
  });
  return found.toSorted((a, b) => a.at - b.at)[0];
}

/** The details of which the alternatives show different values. */
function settingApart(alternatives: readonly string[], details: Cues): string[] {
  const leading = alternatives.flatMap((text) => leadingValue(text, details) ?? []);
  return Object.keys(details).filter(
    (name) => new Set(leading.flatMap((each) => (each.name === name ? each.value : []))).size > 1,
  );
}

const textsOf = (parts: readonly Entry[]): string[] => parts.map(({ text }) => text);

/** Where "which one?" may find its alternatives, likeliest first. */
function candidatesIn(earlier: readonly Utterance[]): string[][] {
  const outer = earlier.filter(({ lead }) => !lead);
  const headings = outer.filter(({ entries }) => entries.length > 0);
  const prose = earlier.slice(-3).filter(({ lead }) => !lead);
  return [
    textsOf(headings.filter(({ text }) => text.length < 50)),
    textsOf(headings.at(-1)?.entries ?? []),
    ...prose.reverse().map(({ text }) => text.split(joint)),
    textsOf(outer.slice(-6).filter(({ text }) => !/\b(i|we|you)\b/i.test(text))),
  ];
}

/** The details that a sentence asks for by having the customer pick among their values. */
export function singledOut(
  utterances: readonly Utterance[],
  at: number,
  choices: readonly Choice[],
  details: Cues,
): string[] {
  const utterance = utterances[at];
  if (!utterance || !(isQuestion(utterance) || urges.test(utterance.text))) return [];
  const { text } = utterance;
  const looksBack =
    picks.test(text) && utterance.entries.length < 2 && !/^once\b|: .* or /i.test(text);
  const candidates = [
    /\bor\b/i.test(text)
      ? text.replace(/^[^:]*: (?=.* or )|; .*\bmust\b.*/, "").split(/\bor\b|, (?=the|your)/i)
      : [],
    ...(looksBack ? candidatesIn(utterances.slice(Math.max(0, at - 60), at + 1)) : []),
    ...choices.filter(({ question }) => question === text).map(({ entries }) => textsOf(entries)),
  ];
  for (const alternatives of candidates) {
    const names = settingApart(alternatives, details);
    if (names.length > 0) return names;
  }
  return [];
}
