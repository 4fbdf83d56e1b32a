import { stemmer } from "stemmer";
import type { FactId, Facts } from "../domain/fact.js";

const filler = new Set(
  `a about after an and any anything apply applies are as at be been before by can could currently
  do does for from get gets has have hello hi how i if in is it its know like may me much must my
  need of on or our please should so tell thanks that the their them there they this to us was we
  what whats when where whether which who will with would you your`.split(/\s+/),
);

/** A question unlocks a fact if it names enough of the topic, and is mostly about the fact. */
const toUnlock = { coverage: 0.4, focus: 0.6 };
/** Short of that, the client offers the topic, so that the next question can use its words. */
const toOffer = { coverage: 0.2, focus: 0.35 };
/** A runner-up this close to the best makes the question ambiguous. */
const closeness = 0.93;
const mostOffers = 3;

function termsOf(text: string): Set<string> {
  const words =
    text
      .toLowerCase()
      .replaceAll(/['’]/g, "")
      .replaceAll(/how long|how many (days|months)/g, "length")
      .match(/[a-z]+/g) ?? [];
  return new Set(words.filter((word) => !filler.has(word)).map(stemmer));
}

/** The one fact that a question is about, or else those that it might be about, if any. */
export type Match = { fact: FactId } | { maybe: FactId[] };
export type Matcher = (question: string) => Match;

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
      .sort((a, b) => b.score - a.score);
    const reaching = (least: typeof toUnlock) =>
      ranked.filter(({ coverage, focus }) => coverage >= least.coverage && focus >= least.focus);
    const [best, second] = reaching(toUnlock);
    // The very words of a topic, which score 3, are never ambiguous.
    if (best && (best.score === 3 || !second || second.score < best.score * closeness)) {
      return { fact: best.id };
    }
    return {
      maybe: reaching(toOffer)
        .slice(0, mostOffers)
        .map(({ id }) => id),
    };
  };
}
