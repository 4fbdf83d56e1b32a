import { anyOf } from "../../../domain/any-of.js";
import type { Utterance } from "./acts.js";
import type { Entry } from "./layout.js";

const namesCourses = anyOf(
  /\beither\b.*\bor\b/,
  /\b(i|we|you) (can|could)\b(?!').*\bor\b(?! (more|less|any|not))/,
  /\b(options?|choices?|ways)\b.*:.*\b(and|or)\b/,
  /\b(we have|comes? in|available in)\b.*\b(and|or)\b/,
);
const namesSeveral = anyOf(
  namesCourses,
  /(:|\b(two|three|four|both|includes|contains)\b).*\b(and|or)\b|\band\b.*\bare both\b/,
  /\b[a-z]+-?\d\w+\b.{0,80}\b(and|or) (\S+ )?#?[a-z]+-?\d\w+/,
  /\b(are|have) [^,]+, .+\b(and|or)\b|\bone\b.*\b(and|or) (one|another)\b/,
  /, (or|while|whereas) |\$\d.*\b(and|or)\b.*\$\d/,
);
const opensWithId = /^(\w+ )?#?[A-Z][A-Z\d-]{4,}\b/;
const example = /\((e\.g|for example|such as)[^)]*\)/gi;
const able = /\b(i|we)( can|'ll) (help|proceed|list|look|use)\b/i;
const orElse = /^(or|alternatively|otherwise)\b/i;

/** What comes afterwards holds no alternatives, and what the bot can do answers no "which date?". */
function mayAnswer({ act, text, lead }: Utterance, topic: string | undefined): boolean {
  if (act !== "statement" || lead || /^(once|after)\b/i.test(text)) return false;
  return !topic || /^(way|route|course)$/.test(topic) || !able.test(text) || text.includes(topic);
}

/** Alternatives in running text: "I see A, B and C. Which is it?", or a sentence for each. */
export function spokenAlternatives(
  question: Utterance,
  utterances: readonly Utterance[],
  takenForGranted: boolean,
  topic: string | undefined,
): Entry[][] {
  const at = utterances.indexOf(question);
  const earlier = utterances.slice(0, at).filter(({ act }) => act !== "request");
  const parallel = earlier.filter(({ text, lead }) => !lead && opensWithId.test(text));
  if (takenForGranted && parallel.length > 1) return [parallel.map(({ text }) => ({ text }))];

  const turn = earlier.findLastIndex(({ text }) => orElse.test(text));
  if (turn > 0) return [earlier.slice(turn - 1, turn + 1).map(({ text }) => ({ text }))];

  const names = takenForGranted ? namesSeveral : namesCourses;
  const nearby = [...earlier.slice(-3).reverse(), ...utterances.slice(at + 1, at + 3)];
  const naming = nearby.find(
    (each) => mayAnswer(each, topic) && names.test(each.text.replace(example, "")),
  );
  if (!naming) return [];
  const parts = naming.text.split(
    /, or /.test(naming.text) && namesCourses.test(naming.text)
      ? /, or /
      : /,? (?:or|and|while) |, /,
  );
  return [parts.map((text) => ({ text }))];
}
