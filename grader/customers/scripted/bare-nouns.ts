import { anyOf } from "../../../domain/any-of.js";
import type { Sentence } from "./layout.js";

/** A reply that says it wants several things may lay them out anywhere, under any heading. */
export const gathers = anyOf(
  /\b(provide|send|share|give|need|gather|collect|fill|required|have)\b.{0,30}\b(following|below|above|these|details|information|things)\b/,
  /^step 1\b|\b(following|what i('ll)? need)\b.*\b(required|needed|from you|for each)\b|\b(authenticate|verify) you/,
  /^(helpful|required) (details|info\w*)\b.*:$|^(details|info\w*) (needed|required)\b.*:$/,
  /^(remaining|outstanding|still needed)\b.{0,20}:$|\b(fill in|copy these)\b.*:$/,
  /\b(everything|them all|all of it) (at once|in one)\b|\bin one (message|go|reply|pass)\b/,
  /\b(send|provide|share|need|give me|tell me)\b.{0,20}(:$|\bwhichever)|\bone of (these|the following)\b.{0,9}:$/,
);

const qualifier = /\s(that|which|you|if|so|where|we|i)\b.*|\s?[:—–;].*|\s- .*/i;
const verb = anyOf(
  /\b(is|are|was|were|has|have|had|will|would|can\w*|must|may|should|do|does|did|\w+n't)\b/,
  /^((or|and) )?(i|we|you|it|they|no|thanks?|if(?=$| you))\b|^(?!either|or|and|plus|also|then|just)\w+ (the|your|an?|me|to)\b/,
);
const explains = /^[^(]*: [^(,]*\b(is|are|must|will|has)\b|\bnotes?\b|\(no\b/i;
const holdsValue = /^[^(]*(\d{3}|@|\$)|^[^(]*: (?!.*\b(or|city)\b)\S/;

/** These ask even in a reply that has not said that it wants anything. */
const plainlyWanted = /\byou('d| would)? (want|like)\b|^the .*\w$/i;

function isNounPhrase(text: string): boolean {
  const head = text.replace(/\([^)]*\)/g, "").replace(qualifier, "");
  return !holdsValue.test(text) && !verb.test(head) && !explains.test(text);
}

/** Whether a line asks just by naming: "The order number for the jacket", "Date of birth:". */
export function asksByNaming(
  { text, entries, lead, opensEntry = false }: Sentence,
  next: Sentence | undefined,
  gathering: boolean,
): boolean {
  if (!gathering && !plainlyWanted.test(text)) return false;
  if (entries.length > 0 || (lead && !opensEntry)) return false;
  if (/^(which|what|why|where)\b/i.test(text)) return opensEntry && /\b(you|to)\b/.test(text);
  if (!isNounPhrase(text)) return false;
  const valueBelow = next !== undefined && /\d/.test(next.text) && !next.text.endsWith(":");
  if (text.endsWith(":")) return !valueBelow;
  return opensEntry || /^(the|your|an?|either|or|then) |^[\w ()]+:|[^.!]$/i.test(text);
}
