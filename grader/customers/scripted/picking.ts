import { anyOf } from "../../../domain/any-of.js";

/** Takes for granted that there are alternatives, so that any fitting list may hold them. */
export const asksWhich = anyOf(
  /, which\b.*\?|^whose\b/,
  /(^|[:;—–] ?|\b(know|me|confirm|specify|clarify|indicate|(?<!not )sure|and|so|for|to|with|on|in|from) )which\b(?! ((verification|authentication) \w+|will|means|includes|would mean|is why|case|point)\b)/,
  /(^|\(|\b(please|to|you|and|just) )(choose|select|pick)( (one|from|between|an?|which\w*|your|the)\b|:)(?<!\b(if|once|after) you \w+ \w+|\bfor you to \w+ \w+)/,
  /\byour (choice|pick|selection|preference(?=\W*$)|chosen|preferred (option|one))\b|^any preference\?/,
  /\bwhat (would you|do you|you'd|you) prefer/,
  /(?<!\b(provide|share|send|give|need|me|any) )\b(one|any|either) of (these|those|them|the (above|options|two|three|\w+ (above|below)))\b(?!.*\b(change|incorrect|wrong))/,
  /\breply with (either|(the|a) (\w+ )?(number|letter)\b(?! (on|of your)))/,
  /(?<!\b(is|was|not|than|like|as|from|'s) )\bthe ones? you('d| would)? (like|want|prefer|need|mean)\b/,
  /\byou('re going with|('ve| have) (settled|decided) on)\b/,
);

/** Tells the customer to pick, in words that are not those of a question. */
export const tellsToPick = anyOf(
  /^(just |please )?(say|reply|type|answer)( with)? (?!"?yes)("[^"]+"|\w)(, \S+)*,? or ("|\w\b)/,
  /^which\b|\b(your call|up to you)\b|^(just|please)\b.*\bthe one you\b/,
);

/** Asks for a preference, which is a choice only if the reply sets alternatives out. */
export const asksPreference = anyOf(
  /\b(how|where|when|what(?: \w+){0,2}) (would you|you'd|you would|do you|you) (like|want|prefer|wish)( (me |it |us )?to\b(?! (adjust|know\b|make\b|change\W*$))|\?)/,
  /\b(how|where|when|what) (should|shall) (i|we|it)\b/,
  /\bwhat (works|suits|sounds|(would|will) (work|suit|be|it be)|do you think|you think)\b|\bthoughts\?/,
);
