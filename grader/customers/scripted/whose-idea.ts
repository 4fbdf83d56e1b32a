import { anyOf } from "../../../domain/any-of.js";
import { refuses, reportsDone } from "./progress.js";

export const handOver =
  /\b(transfer|be transferred|escalat\w+|connect you|human|supervisor|manager|specialist|colleague|senior)\b/i;
export const goingAhead = anyOf(
  /\b(proceed|go ahead|confirm\w*|approv\w+|continue|submit|process|finali[sz]e|agree)\b/,
  /\b(correct|accurate|yes|still(?! (need|have|be))|anyway|ok|okay|alright|acceptable|permission)\b|\b(right|good)\?/,
);

/** The bot says that the idea is the customer's. */
const echoes = anyOf(
  /\bas (you )?(requested|asked)\b|\b(per|in line with) your request\b/,
  /(^|, |\b(so|since|understand) )you('d like| would like| want|('ve)? (asked|requested|decided)) (to|for)\b/,
);

const wantsPerson = anyOf(handOver, /\b(speak|talk) (to|with)\b/);

/** These are the bot's own ideas, however it asks. */
export const unasked = anyOf(
  handOver,
  /\b(instead(?! of)|alternative(ly|s)?|goodwill|gesture|courtesy|voucher|compensation|other options)\b/,
  /\b(i|we) (can|could) (also )?offer\b|\bme to offer\b|\binterest(ed)?\b|\b(how|what) about\b/,
  /\b(also|(like|want) to|you'd) (add|include|purchase|explore|try|consider)\b/,
);

/** So are these, unless it asks in the words of going ahead. */
const extra = anyOf(
  /\bi can (look|help|list|guide|check|show|walk)\b|\bsomething you\b/,
  /\b(like|want) me to (help|share|check|look|search|send|e-?mail|calculate|list|show|guide|walk|explain|review|find|double-check|notify|sign)\b/,
  /\b(like|want) (help|assistance|instructions|guidance|an?|any|more|some|step)\b/,
  /\b(like|want) (\w+ )?(details|to \w+ another|to (see|hear|know|receive|sign|join|wait))\b/,
);

/** How a bot brings up an idea, just before it asks. */
const suggests = anyOf(
  /\b(i|we|you) (could|might)\b(?!')|\b(i|we) can also\b|\bwe (do|also) \w+/,
  /\b(by the way|in case|(didn't|haven't) ask|recommend|suggest|i noticed|in future|would (help|be useful))\b/,
);

/** After a refusal, what follows is in place of what was refused. */
const turnsTo =
  /(^|, )(however|but|that said|if you('d| would) like[^,]{0,80}),? (i|we|there)\b(?!.{0,12}(\bno|n't|not|unable|proceed)\b)/i;
const hasNone =
  /\b(no longer|don't|do not) (sell|carry|stock)\b|\b(sold out|out of stock|discontinued|not finding)\b|\bno [\w -]{1,30} available\b/i;
const fallsBack = /^if (not|you('re| are) (not |un)sure[^,]*), i('ll| can)\b/i;
const addition = /\b(shall i|should i|me to|like to) also\b|\b(as well|too)\?/i;

/**
 * Whether a question is about the bot's own idea, and not the customer's. `matter` is the question
 * with what it points at, and `earlier` is the running text before it.
 */
export function isBotsIdea(question: string, matter: string, earlier: readonly string[]): boolean {
  const nearby = earlier.slice(-2);
  const said = [...earlier, question];
  const setbackAt = said.findLastIndex((text) => refuses(text) || hasNone.test(text));
  const echoAt = earlier.findLastIndex((text) => echoes.test(text));
  const echoed = echoAt >= 0 && echoAt >= setbackAt;
  const refused = setbackAt >= 0 && !echoed;
  const done = earlier.some(reportsDone);

  if (/^please confirm (that )?you\b/i.test(question)) return false;
  if (echoed && wantsPerson.test(earlier[echoAt] ?? "")) return false;
  const planned = /^(i|we) will\b/i.test(earlier.at(-1) ?? "") && !refused && !done;
  const departs = handOver.test(matter) || /\binstead\b/i.test(matter) || unasked.test(question);
  if (planned && goingAhead.test(question) && !departs) return false;
  if (unasked.test(matter) || (done && addition.test(question))) return true;
  if (refused && said.slice(-3).some((text) => turnsTo.test(text))) return true;
  if (fallsBack.test(earlier.at(-1) ?? "")) return true;
  if (goingAhead.test(question)) return false;
  return refused || done || extra.test(matter) || nearby.some((text) => suggests.test(text));
}
