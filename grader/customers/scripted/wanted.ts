import { anyOf } from "../../../domain/any-of.js";
import type { Utterance } from "./acts.js";
import { asksByNaming, gathers } from "./bare-nouns.js";
import { hintsIn } from "./hints.js";
import { onlyInforms } from "./not-yet.js";
import { asksNothing } from "./phrasing.js";
import { requestIn } from "./requests.js";

/** Parts of a question that name things without asking for them. */
const aside = anyOf(
  /\((e\.g|for example|for instance|such as|like|so (that )?(i|we)\b|which (may|might|will|can)\b)[^)]*\)?/,
  /\bto (update|change|modify) the [\w ]{1,30} (for|on|of)(?=\W*$|, )|\bor do you need more\b.*/,
  /(,? (so( that)?|and|then)|,) (i|we)('ll| can| will| could| may)\b(?! (also |just )?need).*/,
  /\b(associated with|linked to|tied to) (your|the|this|that) (\w+ )?(address|number|e-?mail)/,
  /\b(rather than|instead of) [^,?]*/,
);

/** An entry such as "Update the address" names a job to be done. */
const task =
  /^(update|change|cancel|return|exchange|modify|use|keep|confirmation that) (the|your|you)\b[^:?]*$/i;

/** Lines that name a thing and do not want it, even in a list of what is wanted. */
function onlyMentions(utterance: Utterance, before: Utterance | undefined): boolean {
  const { text, opensEntry } = utterance;
  const endsAddress = /^state\b.{0,20}$/i.test(before?.text ?? "") && text.length < 25;
  if (endsAddress || asksNothing.test(text) || /^"yes\b/i.test(text)) return true;
  if (opensEntry && task.test(text)) return true;
  return onlyInforms(utterance);
}

export const withoutAsides = (text: string): string => text.replace(new RegExp(aside, "gi"), "");

/** For each sentence of a reply, its phrases that name something for the customer to give. */
export function wantedPhrases(utterances: readonly Utterance[]): string[][] {
  const gathering = utterances.some(({ text }) => gathers.test(text));
  return utterances.map((utterance, at) => {
    if (onlyMentions(utterance, utterances[at - 1])) return [];
    const { act, text, wanted } = utterance;
    const stated = act === "statement";
    const phrases = [
      wanted || text.slice(requestIn(text).requests),
      ...(act === "closing" ? [] : hintsIn(text, stated)),
      stated && asksByNaming(utterance, utterances[at + 1], gathering) ? text : "",
    ];
    return phrases.filter(Boolean).map(withoutAsides);
  });
}
