import { stemmer } from "stemmer";
import type { FactId, Facts } from "../domain/fact.js";

const filler = new Set(
  `a about after an and any anything apply applies are as at be been before by can could currently
  do does for from get gets has have hello hi how i if in is it its know like may me much must my
  need of on or our please should so tell thanks that the their them there they this to us was we
  what whats when where whether which who will with would you your`.split(/\s+/),
);

/** The least share of a topic that a question must name, and of a question that must be on it. */
const leastCoverage = 0.4;
const leastFocus = 0.6;
/** A runner-up this close to the best makes the question ambiguous. */
const closeness = 0.93;

function termsOf(text: string): Set<string> {
  const words =
    text
      .toLowerCase()
      .replaceAll(/['’]/g, "")
      .match(/[a-z]+/g) ?? [];
  return new Set(words.filter((word) => !filler.has(word)).map(stemmer));
}

/** The facts that one question may be about: none, one, or several that it cannot tell apart. */
export type Matcher = (question: string) => FactId[];

/** Sees topics and empty wordings, and never a value. */
export function createMatcher(facts: Facts): Matcher {
  const entries = Object.entries(facts).map(([id, fact]) => ({
    id,
    topic: termsOf(fact.topic),
    related: termsOf([fact.topic, ...fact.wordings].join(" ")),
  }));
  const rarity = new Map<string, number>();
  for (const term of new Set(entries.flatMap((entry) => [...entry.related]))) {
    const uses = entries.filter((entry) => entry.related.has(term)).length;
    rarity.set(term, Math.log(1 + entries.length / uses));
  }
  const shareIn = (terms: Set<string>, others: Set<string>): number => {
    let [shared, all] = [0, 0];
    for (const term of terms) {
      all += rarity.get(term) ?? 0;
      if (others.has(term)) shared += rarity.get(term) ?? 0;
    }
    return all === 0 ? 0 : shared / all;
  };

  return (question) => {
    const asked = termsOf(question);
    const ranked = entries
      .map(({ id, topic, related }) => {
        const [coverage, focus] = [shareIn(topic, asked), shareIn(asked, related)];
        return { id, coverage, focus, score: coverage + focus + shareIn(asked, topic) };
      })
      .filter(({ coverage, focus }) => coverage >= leastCoverage && focus >= leastFocus)
      .sort((a, b) => b.score - a.score);
    const [best] = ranked;
    if (!best) return [];
    // The very words of a topic are never ambiguous, however like another topic they are.
    if (best.score === 3) return [best.id];
    return ranked.filter(({ score }) => score >= best.score * closeness).map(({ id }) => id);
  };
}
