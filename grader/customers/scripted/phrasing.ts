import { anyOf } from "../../../domain/any-of.js";

/** Closes once the work is done, and until then asks what the work is. */
export const anyChanges =
  /^(would|do) you (like|want) to make any (\w+ )?changes\b(?!.*\bbefore\b)/i;

/** Asks whether the bot has found the right thing, which it has just described. */
export const isThisTheOne =
  /\b(is|if) (this|that) (is )?the (correct|right|(\w+ ){1,2}(that )?you)\b/i;

export const closing = anyOf(
  /(?<!before (i|we) \w+ )\b(anything|something) (else|more(?! se(rious|vere))|further|different)\b|\bwhat else\b/,
  /\bwill that be all\b/,
  anyChanges,
  /\bis that (all|everything)\b(?! (correct|right))/,
  /\b(any|have|other|further|more) (\w+ )?(questions?|concerns|requests)\b/,
  /\bany other (actions?|changes|details|information)\b|\b(review|handle|discuss) (any other|another)\b/,
  /\b(need|like|want) (any )?(further|more|additional|other) (help|assistance|support)\b/,
  /\bif you (ever )?need (any )?(help|assistance|anything)\b/,
  /\bhave a (\w+ ){1,4}(day|evening|weekend|one)\b|\b(take care|goodbye|enjoy)[.!]/,
  /\b(feel free|hesitate) to (ask|reach|contact|let|get|call|come)/,
);

/** Worded as a question or request, and only a condition, an example or a way of saying "wait". */
export const asksNothing = anyOf(
  /^if you have [^,?:;—–-]*(?<!\b(please|share|send|provide|know)\b.*)$/,
  /^for example, (do|would) you|^confirm the [^:]{1,30}: /,
  /\bgive (me|us) (just )?(a|one) (\w+ )?(moment|sec|second|minute)/,
);

export const polarQuestion =
  /(?:^|[,:;—–] ?|\b(?:and|also|or) )(?:is|are|was|were|has|have|had|do|does|did|can|could|would|will|should)(?:n't)? /i;
export const unmarkedPolarQuestion =
  /^(is|was|has|did|does) (it|the|this|that|your)\b|(^|, )(have|did|are) you\b/i;
export const indirectPolarQuestion =
  /\b(confirm|know|tell me|check|clarify|verify|see) (if|whether)\b(?! you (have|know) (the|your|an))/i;
