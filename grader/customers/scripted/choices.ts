import { isQuestion, type Utterance } from "./acts.js";
import { inlineChoices } from "./inline-choices.js";
import type { Entry } from "./layout.js";
import { listedChoices } from "./listed-choices.js";

/** Alternatives that a reply names and asks the customer to pick from. */
export type Choice = { question: string; entries: Entry[] };

/** "Shall I go with option A? If you prefer option B, say so." */
function byLabel(utterances: readonly Utterance[]): Choice[] {
  const entries = utterances.filter(isQuestion).flatMap(({ text }) => {
    const label = /\boption ([a-h]|\d)\b/i.exec(text)?.[1];
    return label ? { label, text } : [];
  });
  const several = new Set(entries.map(({ label }) => label)).size > 1;
  return several ? [{ question: entries[0]?.text ?? "", entries }] : [];
}

export function choicesIn(utterances: readonly Utterance[]): Choice[] {
  const choices = [...listedChoices(utterances), ...inlineChoices(utterances)];
  return choices.length > 0 ? choices : byLabel(utterances);
}
