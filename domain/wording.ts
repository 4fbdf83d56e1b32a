import type { Fact, FactValue } from "./fact.js";
import type { Random } from "./random.js";

export function fill(wording: string, phrase: string): string {
  return wording.replace("{}", () => phrase);
}

/** One sentence that says that the fact has this value. */
export function stateFact(fact: Fact, value: FactValue, random: Random): string {
  return fill(random.pick(fact.wordings), random.pick(fact.phrases(value)));
}

/** Every value that the text states for the fact, with the sentence and its place, in order. */
export function findStatements(
  fact: Fact,
  text: string,
): { value: FactValue; sentence: string; index: number }[] {
  const found = [];
  for (const wording of fact.wordings) {
    if (!wording.split("{}").every((part) => text.includes(part))) continue;
    for (const value of fact.values) {
      for (const sentence of fact.phrases(value).map((phrase) => fill(wording, phrase))) {
        let index = text.indexOf(sentence);
        for (; index >= 0; index = text.indexOf(sentence, index + 1)) {
          found.push({ value, sentence, index });
        }
      }
    }
  }
  return found.sort((a, b) => a.index - b.index);
}
