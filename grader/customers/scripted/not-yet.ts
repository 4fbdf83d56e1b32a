import { anyOf } from "../../../domain/any-of.js";
import type { Sentence } from "./layout.js";

/** Heads what the bot will ask for once something else has happened. */
const later = anyOf(
  /^(once|after) [^,]*, (i|we)('ll| will) (also )?(need|ask)/,
  /^after you (see|review|get|receive)\b|^(once|after) [\w' ]{1,30}(?<!\bconfirm\w*):$/,
);

/** Heads what the bot will or can do itself, or things to bear in mind. */
const informs = anyOf(
  /\b(i|we)(('ll| will)( (?!need)\w+)?| can also):$|^here's how\b/,
  /\b(if|possible that|can instead|would be):$/,
  /^(important )?(notes?|reminders?|good to know|important)\b.{0,30}$/,
);

const isUnder = (heading: RegExp, { lead }: Sentence): boolean =>
  lead !== undefined && (heading.test(lead.text) || isUnder(heading, lead));

export const isForLater = (sentence: Sentence): boolean => isUnder(later, sentence);

/** Whether a line wants nothing now, whatever its wording, because of the list that it is in. */
export function onlyInforms(sentence: Sentence): boolean {
  const addressed = /\?|\bplease\b/i.test(sentence.text);
  return isForLater(sentence) || (isUnder(informs, sentence) && !addressed);
}
