import { anyOf } from "../../../domain/any-of.js";

const deeds =
  "(processed|submitted|issued|refunded|credited|cancell?ed|applied|updated|changed|switched|moved|upgraded|redeemed|converted|created|filed|arranged|booked|scheduled|initiated|completed|exchanged|replaced|reshipped|redirected|rerouted|cashed|added|opened an?|set up|put through|taken care|sorted|placed an?|started (a|the|your)|escalated|transferred|forwarded|passed (this|it|your|on|to)|referred|handed|sent (this|it|your))";

const done = anyOf(
  new RegExp(
    `\\b(i|we)('ve| have)? (now |just |already |successfully |also |gone ahead and )*${deeds}\\b`,
  ),
  new RegExp(
    `\\b((has|have|'s) (now |already )?been|(is|are) now|successfully) (successfully )?${deeds}\\b`,
  ),
  /^(all )?done\b|\b(is|it's|that's|are) (now |all )?(done|complete|booked|sorted|on its way)\b|\ball set\b(?! to)/,
  /\b(reference|ref)\b[^.?]{0,30}\b[a-z]+-?\d{4}|\b(went|gone) through\b|\bbeing transferred\b/,
);
// These tell of a step on the way, or of what the records held before.
const notTheOutcome =
  /\b(once|after|when|until|if|before|not|nothing|never)\b.{0,50}\b(been|is|are|i've|have)\b|n't\b|\b(verification|identity|check|my notes)\b(?!.*\band\b)/i;

const refusal = anyOf(
  /\b(can ?not|can't|couldn't|unable|not able|won't be able|ineligible|declined?|denied|unfortunately)\b/,
  /(\bnot|n't|\bno longer) (be )?(eligible|possible|covered|qualify|allowed|permitted|available|match)\b/,
  /\bi'm afraid\b|\b(outside|past|beyond) (of )?(the|our|its) [\w -]{0,25}(window|period)\b|\btoo (late|early|soon)\b/,
);
// A warning about what comes afterwards is no refusal.
const caveat =
  /\b(once|after|afterwards|note|if)\b.*\b(can ?not|can't|won't|not)\b|\bbe (undone|reversed)\b/i;

const aboutToAct = anyOf(
  /\b(one|a|just a) (moment|sec(ond)?|minute)\b|\b(hold on|hang on|hang tight|bear with|stand by|please (hold|wait))\b/,
  /\b(let me(?! know)|allow me to|i'm (now )?(going|about) to|working on)\b/,
  /\b(i|we)('ll| will| shall) (now |just |quickly |first )*(go ahead|proceed|process|submit|check|look|pull|verify|get|take|start|file|put|set|issue|apply|update|change|cancel|create|arrange|do|run|review|calculate|escalate|redeem|switch|upgrade|refund)\b/,
  /^(\w+[,!] )?(i'm |i am )?(now )?(processing|checking|looking|submitting|pulling|verifying|filing|updating|cancell?ing|applying)\b|\b(i|we)('ll| will) .{0,80}\b(now|right away)\b/,
);

export const reportsDone = (text: string): boolean => done.test(text) && !notTheOutcome.test(text);
export const refuses = (text: string): boolean => refusal.test(text) && !caveat.test(text);
export const promisesAction = (text: string): boolean =>
  aboutToAct.test(text) && !/\bbeing transferred\b/i.test(text);
