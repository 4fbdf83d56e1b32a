import { anyOf } from "../../../domain/any-of.js";
import type { Utterance } from "./acts.js";

export type Cues = Readonly<Record<string, { readonly cue: RegExp }>>;

/** Parts of a question that name things without asking for them. */
const aside = anyOf(
  /\((e\.g|for example|for instance|such as|like)[^)]*\)?/,
  /,? (so( that)?|and|then) (i|we)('ll| can| will| could| may)\b(?! (also )?need).*/,
  /\b(associated with|linked to|tied to) (your|the|this|that) (\w+ )?(address|number|e-?mail)/,
);
const valueFollows =
  /^\w*( address| number| code| id)?( is|:)? \(?(#?[a-z_-]*\d{3}|\S+@|"[^"]*"(?!,? or))/i;
const pointsBack =
  /\b(provide|share|send|give me|have|confirm|check|repeat|re-enter|verify|try) (me with )?(again|it|them|that|those|(these|those|this|that) (details|information))\b/i;
const vagueWhich = /\bwhich (ones?|options?|of (these|those|them)|would|do|is|you)\b/i;

function asksFor(cue: RegExp, wanted: string): boolean {
  const match = cue.exec(wanted);
  if (!match) return false;
  const rest = wanted.slice(match.index + match[0].length);
  return !valueFollows.test(rest) || cue.test(rest);
}

/** "Which one?" is about whatever the last list was said to hold. */
function listedBefore(earlier: readonly Utterance[]): string[] {
  const lead = earlier.findLast(({ entries, lead }) => entries.length > 1 && !lead);
  const introduction = (lead ? [lead] : earlier.slice(-3)).map(({ text }) => text).join(" ");
  const heads = earlier.flatMap(({ text }) => /^\w+(?= #?[A-Z][A-Z\d-]{4})/.exec(text) ?? []);
  if (heads.length > 1) return heads.map((head) => `which ${head}`);
  return (introduction.match(/\b[a-z]+[^s\W]s\b/gi) ?? []).map((plural) => `which ${plural}`);
}

function wantedBy(utterances: readonly Utterance[]): string[] {
  const wanted = utterances.flatMap((utterance) => utterance.wanted || []);
  const back = utterances.findIndex((utterance) => pointsBack.test(utterance.wanted));
  const before = utterances[back - 1];
  if (before?.act === "statement") wanted.push(before.text);
  wanted.push(...(/^(?:if|once) [^,]*/i.exec(utterances[back]?.text ?? "") ?? []));
  const which = utterances.findIndex((utterance) => vagueWhich.test(utterance.wanted));
  if (which >= 0) wanted.push(...listedBefore(utterances.slice(0, which + 1)));
  return wanted;
}

/** The names of the details that a reply asks for. `choices` are its either-or questions. */
export function detailsAsked(
  utterances: readonly Utterance[],
  choices: readonly string[],
  details: Cues,
  names: readonly string[],
): string[] {
  const asides = new RegExp(aside, "gi");
  const wanted = [...new Set([...wantedBy(utterances), ...choices])].map((text) =>
    text.replace(asides, ""),
  );
  return names.filter((name) => {
    const cue = details[name]?.cue;
    return cue !== undefined && wanted.some((text) => asksFor(cue, text));
  });
}
