import { anyOf } from "../../../domain/any-of.js";

export const closing = anyOf(
  /(?<!before (i|we) \w+ )\b(anything|something) (else|more|further|different)\b|\bwhat else\b/,
  /\bwill that be all\b/,
  /\bis that (all|everything)\b(?! (correct|right))/,
  /\b(any|have|other|further|more) (\w+ )?(questions?|concerns|requests)\b/,
  /\bany other (actions?|changes)\b/,
  /\b(need|like|want) (any )?(further|more|additional|other) (help|assistance|support)\b/,
  /\bif you (ever )?need (any )?(help|assistance|anything)\b/,
  /\bhave a (\w+ ){1,4}(day|evening|weekend|one)\b|\b(take care|goodbye|enjoy)[.!]/,
  /\b(feel free|hesitate) to (ask|reach|contact|let|get|call|come)/,
);

export const proposal = anyOf(
  /\b(would|do|did) you (still |also |really |now |perhaps )?(like|want|wish|prefer|rather|care|agree|accept|approve|authori[sz]e|confirm|consent)\b/,
  /\b(shall|should) (i|we)\b/,
  /\b(may|can) (i|we) (go|proceed|process|submit|continue|\w+ (it|this|that))\b/,
  /(^|[,—–] ?)want (me )?to\b|\bhow about\b|\bhow does (that|this) sound/,
  /\b(would|will|does) (that|this|it|an? [\w $]{1,30}) (help|work|suit|be (ok|okay|acceptable|all right|alright))/,
  /\bare you (ok|okay|happy|ready|sure|interested|fine|good)\b/,
  /\b(ok|okay|ready|good|alright|fine) (for me )?(to|if i) \w+\b.*\?/,
  /\b(proceed|go ahead|confirm|continue|ok|okay|alright|deal)\?/,
  /\b(let (me|us) know|tell me|confirm) (if|whether) (you('d| would)? (still )?(like|want|wish|prefer|agree)|i (should|can|may)|to proceed|that works)/,
  /\b(reply|respond|type|typing|say|answer|confirm)\w* (with |by \w+ )?(a |an explicit )?["'(]*(yes|confirm)\b/,
  /\byes"? ?(\/|or) ?["']?no\b|\by\/n\b/,
  /\b(please|kindly|(can|could|would) you|need you to) (\w+ )?confirm( (that|you|so|to|and|before|if you(?! (have|see|can|are (able|using))|'re (able|using|still))|this|these|all|everything)\b| the (above|following|(\w+ )?details\b(?! of)|\w+ (above|below))|[.:!?,]|$)/,
  /^confirm ((that )?you|to|that (this|these|all|the (only|details)))\b/,
  /\b(need|(i|we) have|get|awaiting) your (\w+ )?(confirmation|approval|go-ahead|consent|permission|ok)\b(?! (number|e-?mail|code))(?<!once i have your (\w+ )?\w+)/,
  /\b(is|are|does|do) (that|this|these|everything|all|it|the above)( \w+){0,3} (correct|right|ok|okay|good|accurate|acceptable|alright)\b.*\?/,
  /\b(if|whether) (this|these|that|everything) (is|are|looks?) (the |all )?(correct|right|accurate)\b.*\?/,
  /\b(is|if) (this|that) (is )?the (\w+ ){1,2}(you|that you)\b.*\?|\breview and confirm\b/,
  /\b(if|does) that works? for you/,
  /\b(get|got|have) (that|this|it|everything) right\?|^(just )?to confirm\b\W+you('d| would| want)\b.*\?/,
  /\b(sounds?|looks?) (good|right|ok|okay)\?|\bgive me the (go-ahead|green light)\b/,
);

/** Worded as a question or request, and only a way of saying "wait", or an example. */
export const asksNothing = anyOf(
  /^for example, (do|would) you|^confirm the [^:]{1,30}: /,
  /\bgive (me|us) (just )?(a|one) (\w+ )?(moment|sec|second|minute)/,
);

export const polarQuestion =
  /(?:^|[,:;—–] ?|\b(?:and|also|or) )(?:is|are|was|were|has|have|had|do|does|did|can|could|would|will|should)(?:n't)? /i;
export const unmarkedPolarQuestion =
  /^(is|was|has|did|does) (it|the|this|that|your)\b|^(have|did|are) you\b/i;
export const indirectPolarQuestion =
  /\b(confirm|know|tell me|check|clarify|verify|see) (if|whether)\b(?! you (have|know) (the|your|an))/i;
