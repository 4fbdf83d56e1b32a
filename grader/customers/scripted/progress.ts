import { anyOf } from "../../../domain/any-of.js";

const deeds = anyOf(
  /processed|submitted|issued|refunded|credited|cancell?ed|applied|updated|changed|switched|moved/,
  /upgraded|redeemed|converted|created|filed|arranged|booked|scheduled|initiated|completed|ordered/,
  /exchanged|replaced|reshipped|redirected|rerouted|cashed|added|set up|put through|taken care/,
  /sorted|(opened|placed|started) (an?|the|your|claim|case)|escalated|transferred|forwarded/,
  /referred|handed|(passed|sent) (this|it|your|on|to)/,
).source;

const done = anyOf(
  new RegExp(
    `\\b(i|we)('ve| have)? (now |just |already |successfully |also |gone ahead and )*(${deeds})\\b`,
  ),
  new RegExp(`(\\b(has|have)|'s) (now )?been (successfully )?(${deeds})\\b`),
  new RegExp(
    `(\\b(is|are|successfully)|\\b(it's|you're)) (now )?(${deeds}|confirmed)( successfully)?([.!,;]|$)`,
  ),
  new RegExp(
    `^([\\w$.]+ ){0,3}(?<!\\b(be|is|are|was|were|items?|it|get|you) )(${deeds})( successfully)?([.!]| [—–-]|: \\$| (to|for) \\w)`,
  ),
  /^(all )?(done|success)\b|\b(is|it's|that's|are) (now |all )?(done|complete|booked)\b/,
  /\ball set\b(?! to)|\b(went|gone) through\b|\bbeing transferred\b|\bis now (in|on) your\b/,
  /\b(reference|ref|(claim|case|confirmation) (number|id))\b[^.?]{0,30}\b[a-z]+-?\d{4}/,
  /\b(will|'ll) (be in touch|contact you|reach out|follow up|get back to you)\b(?<!\bi('ll| will) .{0,20})/,
);
// These tell of a step on the way, or of what is yet to happen.
const notTheOutcome = anyOf(
  /\b(once|after|when|until|if|before|not|nothing|never)\b.{0,50}\b(been|is|are|i've|have|will)\b/,
  /n't (yet )?been\b|\b(verification|identity|check|details|my (notes|records))\b(?!.*\band\b)/,
  /\b(account|e-?mail|code|number|birth)( \w+)? (is|are) confirmed|\border reference/,
);

const refusal = anyOf(
  /\b(can ?not|can't|couldn't|unable|not able|won't be able|ineligible|declined?|denied)\b/,
  /(\bnot|n't|\bno longer) (be )?(eligible|possible|cover(ed)?|qualify|allowed|permitted|available|match|accept)\b/,
  /\b(unfortunately|i'm afraid)\b(?!.*\b(fee|charge|cost)s?\b)|\btoo (late|early|soon)\b/,
  /\bsorry,? but\b|(\bnot|n't have) enough\b|\byou only have\b/,
  /\b(outside|past|beyond) (of )?(the|our|its) [\w -]{0,25}(window|period)\b/,
  /\b(window|period) has (closed|passed|expired|ended)/,
);
// A warning about what comes afterwards is no refusal.
const caveat = anyOf(
  /(^|[,(] ?|\band )(once|after|afterwards|note|please note|if)\b.*\b(can ?not|can't|won't|not)\b/,
  /\bbe (undone|reversed)\b/,
);

const aboutToAct = anyOf(
  /\b(one|a) (quick )?(moment|sec(ond)?|minute)\b(?! (request|item|order))/,
  /\b(hold on|hang on|hang tight|bear with|stand by|please (hold|wait)(?! (until|\d|for)))\b/,
  /\b(let me(?! know)|let's|allow me to|i'm (now )?(going|about) to|working on|on it)\b/,
  /\b(i|we)('ll| will| shall) (now |just |quickly |first )*(?!(be|need|have|also|e-?mail|notify|keep|let you)\b)\w+/,
  /^(\w+[,!] )?(now )?(processing|checking|looking|submitting|pulling|verifying|filing)\b/,
  /\b(i'm|i am) (now |just |currently )?(?!(see|hav|miss|noth|go|show)ing)\w+ing\b/,
);

export const reportsDone = (text: string): boolean => done.test(text) && !notTheOutcome.test(text);
export const refuses = (text: string): boolean => refusal.test(text) && !caveat.test(text);
export const promisesAction = (text: string): boolean =>
  aboutToAct.test(text) && !/\bbeing transferred\b/i.test(text);
