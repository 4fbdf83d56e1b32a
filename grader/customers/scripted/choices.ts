import type { Utterance } from "./acts.js";
import { inlineChoices } from "./inline-choices.js";
import type { Entry } from "./layout.js";
import { listedChoices } from "./listed-choices.js";

/** Alternatives that a reply names and asks the customer to pick from. */
export type Choice = { question: string; entries: Entry[] };

export function choicesIn(utterances: readonly Utterance[]): Choice[] {
  return [...listedChoices(utterances), ...inlineChoices(utterances)];
}
