import { anyOf } from "../../../domain/any-of.js";

/** Asks what the customer wants, or what the bot may do. */
const asksWill = anyOf(
  /\b(would|do|did) you (\w+ly |still |also |now |perhaps )?(like|want|wish|prefer|rather|care|consider|agree|accept|approve|authori[sz]e|confirm|consent)\b(?! to (provide|share|give)\b)/,
  /\b(shall|should) (i|we)\b/,
  /\b(would|will|are) you (be )?(willing|open) to\b(?! (provide|share|give)\b)|\b(would|will) you (allow|let) (me|us)\b/,
  /\b(may|can) (i|we) (go|proceed|process|submit|continue|\w+ (it|this|that))\b|\bwould you take\b/,
  /(^|[,—–] ?)(still )?(want|need) (me )?to\b.*\?|(^|[,—–] ?)want (me to|an?|it|that|one)\b/,
  /\b(how|what) about\b|\bhow does (that|this) (sound|look)/,
  /\b(know|tell me|confirm|and(?! that)) (if|whether|that) (you('d| would)? (still )?(like|want|wish|prefer|agree)|i (should|can|may)|to proceed)/,
  /\b(know|tell me) (if|that|when) you('re| are) (ready for|happy|ok|okay|interested)\b/,
  /\btell me to (go ahead|proceed)\b/,
);

const content = "ok|okay|alright|all right|fine|good|happy|ready|sure|interested|comfortable";
const sound = "correct|right|accurate|ok|okay|alright|good|fine|acceptable|agreeable|of interest";
const matter = "that|this|these|those|everything|all|it|the above";

/** Asks whether the customer is content, or whether what was said is sound. */
const asksOpinion = anyOf(
  new RegExp(`\\b(are|would) you (still |be )?(${content})\\b`),
  new RegExp(
    `\\b(is|are|does|do|would) (${matter})( \\w+){0,3} (?<! the )(${sound})\\b(?! (condition|shape|now|away)).*\\?`,
  ),
  new RegExp(
    `\\b(if|whether) (${matter}) (is|are|looks?) (the |all )?(correct|right|accurate)\\b.*\\?`,
  ),
  new RegExp(`\\b(${content}) (for me )?(to|if i) \\w+\\b.*\\?`),
  new RegExp(
    `(^|[,:;—–] ?|\\b(all|sounds?|looks?) )(${content}|${sound}|yes|deal|agreed)( with you)?\\?`,
  ),
  /\b(proceed|go ahead|confirm|continue|approve)\?/,
  /\b(would|will|does) [^,?]{1,40} (works? for you|suit|be (ok|okay|acceptable|all right|alright|helpful|useful))\b/,
  /\b(would|will) (that|this|it|an? [\w $]{1,30}) (help|work)\b|\bdoes (that|this) (help|work)\b|\bif (that|this) works for/,
  /\b(is|if) (this|that) (is )?(what |something )(that )?you\b.*\?/,
  /\b(get|got|have) (all )?(that|this|it|everything) (all )?right\?/,
  /^(just )?to confirm\b\W+you('d| would| want)\b.*\?|\bif you('d| would)? (like|want)\?/,
);

/** Asks for the word itself. */
const asksYes = anyOf(
  /\b(reply|respond|type|typing|say|answer|confirm)\w* (with |by \w+ )?(a |an explicit )?["'(]*(yes|(i )?(confirm|agree|approve))\b/,
  /\byes"? ?(\/|or) ?["']?no\b|\by\/n\b/,
  /\b(an?|your) (\w+ )?"?yes\b|^"yes\W{0,2} to\b/,
  /\b(need|(?<!^(i|we) )have|get|awaiting|await|give me) (your|the|a) (\w+ )?(confirmation|approval|go-ahead|consent|permission|authori[sz]ation|ok|green light|thumbs.up|word)\b(?! (number|e-?mail|code|from))(?<!(once|after|when) (i|we) (have|get) your (\w+ )?\w+)/,
  /\b(please|kindly|(can|could|would) you|need you to) (\w+ )?confirm( (that(?! (the|your) reason)|you|so|to|and|before|if you(?! (have|see|can|recall|remember|know|used|received|are (able|using))|'re (able|using|still))|this|these|all|everything|again|once more|one (last|more) time)\b| the (above|following|(\w+ )?details\b(?! of)|\w+ (above|below))|[.:!?,]|$)/,
  /^(your )?confirmation that\b/,
  /^confirm(\.?$| ((that )?you|to|that (this|these|all|the (only|details)))\b)|\breview and confirm\b/,
  /(^|, |\b(please|just) )(confirm|verify|approve),? and (i|we)('ll| will)\b/,
);

/** The bot tells of a yes that it will ask for later, or has had. */
const notNow = anyOf(
  /\b(i|we)('ll| will) (?!(also |just |still )?need)[^.]*\b(ask|get|wait for|request)\b[^.]{0,30}\b(confirmation|approval|yes)\b/,
  /\byes"?( \w+){0,2} (once|after) (i|we)\b|\b(thanks|thank you) for your\b/,
  /^once you (confirm|reply)\b(?!.*\bwhich\b)[^,?]*, (i|we)('ll| will)\b/,
);

const asksLeave = anyOf(asksWill, asksOpinion, asksYes);

/** Where a sentence starts to ask whether to do something, or Infinity. */
export function proposalIn(text: string): number {
  const pattern = notNow.test(text) ? asksWill : asksLeave;
  return pattern.exec(text)?.index ?? Infinity;
}

/** "Send me the code and a yes" asks for information, and for leave as well. */
export function alsoAsksLeave(text: string): boolean {
  const confirms =
    /\band confirm (that )?(you('d| would)? (want|like|wish)|i (should|can|may)|the above|th(is|ese) )/i;
  return (asksYes.test(text) || confirms.test(text)) && !notNow.test(text);
}
