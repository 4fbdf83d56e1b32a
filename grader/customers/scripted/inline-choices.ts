import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import type { Choice } from "./choices.js";
import { onlyInforms } from "./not-yet.js";
import { polarQuestion } from "./phrasing.js";

/** An "or" that joins no alternatives, with what it joins. */
const idleOr = anyOf(
  /\byes"?,? (to [^,]{1,80},? )?(\/|or) "?no\b|\bor not\b|\b(one|two|\d+|hours|days) or (more|two|less|\d)/,
  /\band\/or\b|\(s\)|^(is there )?anything else\b.*?, or /,
  /\((e\.g|for example|for instance|such as|like|or |if |by |please )[^)]*\)?/,
  /\b(such as|for example|e\.g\.|like ")[^?]*/,
  /\bor (is there|do you need|if you|would you like|do you have|need|have|help with) (\S+ ){0,6}(any\w*|something|changes?|adjust\w*|help|further)\b.*/,
  /\bor ((would|do|if) you (prefer|like|want|rather)( to)? )?(adjust your|make (any )?(changes|adjustments)(?! to))\b.*/,
  /\bor (simply |just )?(let (me|us) know|tell me|paste|describe|send|provide|share|reply|confirm)\b.*/,
  /\bor (do you (see|need more|know how)|can you|are you (able|comfortable)|if there|if (you('re| are)|it|the))\b.*/,
  /(?<=\b(correct|right|accurate)), or\b.*/,
  /\bor (i can|would you like me to) (look|list|pull)\b.*|(?<=\bwhich .{1,90} to \w+) or \w+\W*$/,
  /(?<!,.{1,40},) or (any|something|another|other)\w*\b.*/,
);
const weighing = anyOf(
  /\b(you|you'd) (\w+ )?(like|want|prefer|rather)\b/,
  /\b(preferred|preference|either|reason|choose)\b/,
  /\b(should|shall) (i|we|it|the|this|that)\b|\b(which|where)\b|\b(looking (for|to)|you (mean|after))\b/,
  /\b((is|was) (it|this)|whether (it|this) is) (an?|due|because|for|about|the|going to)\b|\bor (both|neither|all|because|#\w+)\b/,
);
const identifying = /\b(e-?mail|zip|id|(order|reservation|booking|phone) number|name)\b/i;

/** The part of a request that is set off from the thing asked for, as possible answers are. */
const setOff =
  /(?:[:(—–?]| - |\beither\b|\bbetween\b|\b(?:which|what|where|how)\b[^,]*,|, or\b)(.*)/i;
const asksWhether =
  /\b(if|whether) you('d| would)? (like|want|prefer|know)|\bor (would|do) you\b|\bwhether (it|this) is\b/i;
const anyAtAll =
  /\b(is there|are there|if (you see|you notice|there)|any other|any preference for)\b/i;

// "Shall I transfer you about the PIN or the PUK?" has an "or", and offers one thing.
const oneOffer =
  /\b(like|want) (me to (transfer|connect|guide|walk)|an? (\w+ ){0,2}transfer|to be transferred|any|instructions|step)\b/i;
const secondOffer = /\bor (would you|do you|are you|should|shall)\b/i;
const oneCourse =
  /\b(like|want) (me to proceed|to (proceed|add|consider|explore|\w+ another)|help)\b/i;
const secondCourse =
  /, or\b|\bor (would|do|should|shall|to|perhaps)\b|\bwith .{0,60} or (the |option )/i;
const preamble = /^(to|if|since|before|for) [^,?]*, |^.* and (?=whether (it|this) is\b)/i;
const orElse = /^(or|alternatively)\b/i;
const or = /\bor\b/i;

/** "Which order should I return or cancel?" names no answers, and "Which: A or B?" does. */
function namesAnswers(request: string): boolean {
  const answers = setOff.exec(request)?.[0] ?? "";
  const bracketed = /\([^)]* or [^)]*\)\W?$/.test(request) && !identifying.test(request);
  return or.test(answers) && !identifying.test(answers) && (bracketed || weighing.test(request));
}

function weighsAlternatives({ act }: Utterance, text: string): boolean {
  if (!or.test(text) || (act !== "proposal" && anyAtAll.test(text))) return false;
  const open = /(^|\b(know|me|confirm|specify) )(which|what|where|how)\b/i.test(text);
  const polar =
    text.includes("?") && polarQuestion.test(text) && !/\b(can|could) you\b/i.test(text);
  // "Red or silver?"
  if (text.endsWith("?") && !open && !polarQuestion.test(text)) return !identifying.test(text);
  if (open ? !asksWhether.test(text) : act === "request" && !polar && !asksWhether.test(text)) {
    return namesAnswers(text);
  }
  if (act === "request" && identifying.test(text)) return false;
  if (oneOffer.test(text)) return secondOffer.test(text);
  if (oneCourse.test(text)) return secondCourse.test(text);
  return weighing.test(text);
}

function withinSentence(utterance: Utterance): Choice[] {
  const text = utterance.text.replace(new RegExp(idleOr, "gi"), "");
  const fromQuestion = text.replace(preamble, "");
  if (!weighsAlternatives(utterance, fromQuestion)) return [];
  const entries = fromQuestion.split(/,? or |, /i).map((part) => ({ text: part }));
  return [{ question: utterance.text, entries }];
}

/** A line of a form, with its possible answers: "Your preference: by post or by courier". */
function inForm(utterance: Utterance): Choice[] {
  const { text, opensEntry } = utterance;
  const answers =
    /^[\w ]{0,40}\b(?:preference|destination|method|reason)\b[\w ]{0,40}: (.* or .*)/i.exec(
      text,
    )?.[1];
  if (!answers || !opensEntry || onlyInforms(utterance)) return [];
  if (/\b(is|are|will|must|can|may|would|use)\b/i.test(answers)) return [];
  return [{ question: text, entries: answers.split(/,? or /i).map((part) => ({ text: part })) }];
}

export function inlineChoices(utterances: readonly Utterance[]): Choice[] {
  return utterances.flatMap((utterance, at) => {
    if (!isQuestion(utterance)) return inForm(utterance);
    const before = utterances[at - 1];
    if (
      utterance.act !== "proposal" ||
      before?.act !== "proposal" ||
      !orElse.test(utterance.text)
    ) {
      return withinSentence(utterance);
    }
    return { question: utterance.text, entries: [{ text: before.text }, { text: utterance.text }] };
  });
}
