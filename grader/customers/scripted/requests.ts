import { anyOf } from "../../../domain/any-of.js";
import { polarQuestion } from "./phrasing.js";

const giving =
  "provide|share|give|(re-?)?send|tell|supply|(re-?)?enter|specify|describe|paste|indicate|clarify";
/** These are as often about something else, so they need a "please" or a "you". */
const givingIfPolite =
  "state|list|include|upload|attach|remind|select|choose|pick|identify|explain|(re-?)?type|read|" +
  "input|furnish|spell|write|mention|name|fill|pass|quote|drop|shoot|add your|authenticate with";
const checking = "confirm|verify|double-check|re-?check|re-?confirm|repeat";

const request = anyOf(
  new RegExp(
    `(?<=^|\\b(?:please|just|also|and|or|then|first|now|so|otherwise|simply|kindly) |[,:;—–-] ?)(?<!\\b(?:i|we)(?:'ll| will| can)\\b(?:[^,;]{0,90}|(?:(?!\\b(?:please|just|but|so)\\b)[^;—–:]){0,120},[^,]*, (?:and )?))(${giving})\\b(?! you\\b)`,
  ),
  new RegExp(
    `\\b(you('ll need)?|please|kindly) (can also |can instead |(?!want|like|wish)\\w+ )?(to )?(${giving}|${givingIfPolite})\\b(?<!\\byou('ll| will) \\w+)(?<!\\b(if|once|after|method|one|option|variant) you (choose|select|pick))(?! ["']?yes)`,
  ),
  new RegExp(
    `(\\b(you|please|kindly) (also |just |first |quickly )?|^)(${checking})(?= (your|the|which|what|where|how|one|either|an?|for me|yours)\\b)`,
  ),
  /\b(double-check|re-?check|repeat) (it|that|them)\b/,
  /\b(mind|by(?<!\bstart by)) (providing|(re-?)?typing|repeating|sharing|giving|telling|sending|confirming|verifying)\b/,
  /(^(?!.*\?)|\b(i|we)('ll|'d| will| would| do| just| also| still| first| only|'m going to)* )(need|require)\b(?! (you )?to (?!know|(confirm|verify) (your|the|which|an?|some)|check your|get|have|ask|collect))(?! (another|a different|any|more help|help))/,
  /\b(may|can|could) (i|we) (please |also |just )?(have|get|ask|take|know|grab|trouble)\b/,
  /\b(let (me|us) (know|have)|reply with|respond with|help me with)(?= \w|:)(?! (if|whether|when|once|now|right|here|as|and|so|immediately)\b)/,
  /(\b(do|would)|(?<!\b(only|can)\b[^,;]{1,90})\bif) you (happen to |still |also )?(have|know|remember|recall)(?= (the|your|an?|which|what|it|another|any other (?!quest|conc|req))\b)/,
  /\bi('d| would) (like|love) to know|\bit would help to (have|know)/,
  /^(an?|the|your) .{1,60} (would|will) (also )?(help|be helpful)\b|\bi'm (still |only |just )?missing\b/,
  /\b(can't|cannot|unable to) [^.]{0,60}\b(without|until)\b/,
  /\b(is|are) (still )?(needed|required)( (to|before|first)\b|:)/,
  /\bi can (also )?(look|find|locate|verify)( \w+){1,3} (by|using|with)\b/,
  /\b(let's|we can) (start|begin) with your\b|\bwalk me through\b|\bpoint me to\b/,
  /^(choose|pick|select (one|an?|from|the (exact|new|replacement)))\b/,
);

/** Where a wh-word opens a question, in a sentence that has a question mark. */
const openQuestion =
  /(?<=^|[,:;—–(] ?|\b(?:and|or|so|also|but|to|for|from|in|on|with|about|know|me) )(what|which(?! (contains|includes|means|has been)\b)|where|why|who|whose|when|how(?! about))\b/i;

/** The same without the mark, where only the order of the words shows it. */
const unmarkedQuestion =
  /(?<=^|^\w+, |[—–:] ?)(what|which|where|why|how)('s (your|the)|( [\w-]+){0,5} ((would|do|did|are|were) (you|we)|(should|shall|can|may) (i|we|it)|(is|was|are) (it|this|your|the)))\b/i;

const asksToWait =
  /\b((a|one|few) (\w+ )?(moment|sec|second|minute)s?|hold|hang on|bear with|stand by|wait)\b/i;

/** "Your ZIP code?", or "Order number, please." */
export function isClipped(text: string): boolean {
  if (!text.includes("?"))
    return /, please(\W?$| \(|,? so\b)/i.test(text) && !asksToWait.test(text);
  return !polarQuestion.test(text) && !/\b(correct|right)\?|\d{3}|@/i.test(text);
}

/** Where an open question starts, and where any request for information does; else Infinity. */
export function requestIn(text: string): { opens: number; requests: number } {
  const question = text.includes("?") ? openQuestion : unmarkedQuestion;
  const opens = question.exec(text)?.index ?? Infinity;
  return { opens, requests: Math.min(opens, request.exec(text)?.index ?? Infinity) };
}
