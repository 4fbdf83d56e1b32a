import { anyOf } from "../../../domain/any-of.js";
import type { Detail } from "../../../domain/detail.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Choice } from "./choices.js";
import { picks, singledOut } from "./singled-out.js";
import { wantedPhrases, withoutAsides } from "./wanted.js";

export type Cues = Readonly<Record<string, Pick<Detail, "cue" | "listed">>>;

const valueFollows =
  /^\w*( address| number| code| id)?( is|:)? \(?(#?[a-z_-]*\d{3}|\S+@|"[^"]*"(?!,? or))/i;
const pointsBack = anyOf(
  /\b(provide|share|(re-?)?send|give|have|confirm|check|repeat|(re-?)?enter|(re-?)?typ(e|ing)|sending|read|spell|verify|try) (me )?(with )?(the (right|correct|other) one|again|it|its|them|that(?! (you|the|this|th[eo]se|it|i|we|all)\b)|those|yours|the (code|number|id)|(these|this) (details|information))\b/,
  /\bwhat('s| is| was) (it|that|yours)\b|^which one should\b/,
);

function asksFor(cue: RegExp, wanted: string): boolean {
  const match = cue.exec(wanted);
  if (!match) return false;
  const rest = wanted.slice(match.index + match[0].length);
  return !valueFollows.test(rest) || cue.test(rest);
}

/** "Which one?" is about whatever the last list was said to hold. */
function listedBefore(earlier: readonly Utterance[]): string[] {
  const lead = earlier.findLastIndex(({ entries, lead }) => entries.length > 1 && !lead);
  const introducing = lead < 0 ? earlier.slice(-3) : earlier.slice(lead, lead + 1);
  const introduction = introducing.map(({ text }) => text).join(" ");
  const heads = earlier.flatMap(({ text }) => /^\w+(?= #?[A-Z][A-Z\d-]{4})/.exec(text) ?? []);
  if (heads.length > 1) return heads.map((head) => `which ${head}`);
  return (introduction.match(/\b[a-z]{2,}[^s\W]s\b/gi) ?? []).map((plural) => `which ${plural}`);
}

/** What "could you check it?" or "which one?" may be about, likeliest first. */
function antecedents(utterances: readonly Utterance[], at: number): string[][] {
  const utterance = utterances[at];
  if (!utterance || !isQuestion(utterance)) return [];
  const earlier = utterances
    .slice(Math.max(0, at - 2), at)
    .filter((each) => !isQuestion(each) && !/\b(will|once|after)\b|'ll\b/i.test(each.text));
  const opening = utterance.text.slice(0, -utterance.wanted.length);
  const back = [opening, ...earlier.map(({ text }) => text).reverse()].map((text) => [text]);
  return [
    ...(picks.test(utterance.wanted) ? [listedBefore(utterances.slice(0, at + 1))] : []),
    ...(pointsBack.test(utterance.wanted) ? back : []),
  ];
}

/** The names of the details that a reply asks for. */
export function detailsAsked(
  utterances: readonly Utterance[],
  choices: readonly Choice[],
  details: Cues,
  names: readonly string[],
): string[] {
  const namedIn = (phrases: readonly string[]): string[] =>
    names.filter((name) => {
      const cue = details[name]?.cue;
      return cue !== undefined && phrases.some((text) => asksFor(cue, text));
    });
  const found = wantedPhrases(utterances).flatMap((phrases, at) => {
    const text = utterances[at]?.text ?? "";
    const choosing = choices.some(({ question }) => question === text);
    const named = namedIn(choosing ? [...phrases, withoutAsides(text)] : phrases);
    if (named.length > 0 && !/\bor\b/i.test(text)) return named;
    const direct = [...named, ...singledOut(utterances, at, choices, details)];
    if (direct.length > 0) return direct;
    return (
      antecedents(utterances, at)
        .map(namedIn)
        .find((each) => each.length > 0) ?? []
    );
  });
  const asked = new Set(found);
  return names.filter((name) => asked.has(name));
}
