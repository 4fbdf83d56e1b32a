import { anyOf } from "../../../domain/any-of.js";
import { isQuestion, type Utterance } from "./acts.js";
import { picks } from "./singled-out.js";

const handsOver =
  "provide|share|(re-?)?send(ing)?|give|have|confirm|check|repeat|(re-?)?enter|(re-?)?typ(e|ing)|" +
  "read|spell|verify|try";
const pronoun =
  "again|it|its|them|that(?! (you|the|this|th[eo]se|it|i|we|all)\\b)|those|yours|" +
  "the (right|correct|other) one|the (code|number|id)|(these|this) (details|information)";
const pointsBack = anyOf(
  new RegExp(`\\b(${handsOver}) (me )?(with )?(${pronoun})\\b`),
  /\bwhat('s| is| was) (it|that|yours)\b|^which one should\b/,
);
const looksAhead = /\b(will|once|after)\b|'ll\b/i;

/** "Which one?" is about whatever the last list was said to hold. */
function listedBefore(earlier: readonly Utterance[]): string[] {
  const lead = earlier.findLastIndex(({ entries, lead }) => entries.length > 1 && !lead);
  const introducing = lead < 0 ? earlier.slice(-3) : earlier.slice(lead, lead + 1);
  const introduction = introducing.map(({ text }) => text).join(" ");
  const heads = earlier.flatMap(({ text }) => /^\w+(?= #?[A-Z][A-Z\d-]{4})/.exec(text) ?? []);
  if (heads.length > 1) return heads.map((head) => `which ${head}`);
  return (introduction.match(/\b[a-z]{2,}[^s\W]s\b/gi) ?? []).map((plural) => `which ${plural}`);
}

/** What "could you check it?" or "which one?" may be about, likeliest first. */
export function antecedents(utterances: readonly Utterance[], at: number): string[][] {
  const { text = "", wanted = "" } = utterances[at] ?? {};
  const earlier = utterances
    .slice(Math.max(0, at - 2), at)
    .filter((each) => !isQuestion(each) && !looksAhead.test(each.text));
  const back = [text.slice(0, -wanted.length), ...earlier.map((each) => each.text).reverse()];
  return [
    ...(picks.test(wanted) ? [listedBefore(utterances.slice(0, at + 1))] : []),
    ...(pointsBack.test(wanted) ? back.map((each) => [each]) : []),
  ];
}
