import type { Fact, FactId, Facts, FactValue } from "../domain/fact.js";
import type { Random } from "../domain/random.js";
import { stateFact } from "../domain/wording.js";
import { createMatcher } from "./matcher.js";

export const mostQuestionsAtOnce = 5;
const mostSuggestions = 3;

export type Answer = { reply: string; given: FactId[] };
export type Client = (message: string) => Answer;

const inRecords = [
  "That one is written down in the records you were sent. I'd only misquote it.",
  "You have that in the records already, so please go by them.",
  "I don't carry that in my head. It is in the records.",
];
const tooVague = [
  "I can't give you a general rundown. Ask me about one rule, and say which kind of request it is for.",
  "I'm not sure which rule you mean. Which kind of request is it, and what exactly do you need?",
];

/** A busy client. `held` is all that it knows, so nothing else can slip out. */
export function createClient(
  facts: Facts,
  held: ReadonlyMap<FactId, FactValue>,
  random: Random,
): Client {
  const match = createMatcher(facts);
  const factOf = (id: FactId): Fact => facts[id] as Fact;

  function answerAbout(ids: readonly FactId[], voice: Random): Answer {
    const [id] = ids;
    if (id === undefined) return { reply: voice.pick(tooVague), given: [] };
    if (ids.length > 1) {
      const topics = ids.slice(0, mostSuggestions).map((other) => factOf(other).topic);
      return { reply: `Which do you mean: ${topics.join("; or ")}?`, given: [] };
    }
    const value = held.get(id);
    if (value === undefined) {
      return { reply: `You mean ${factOf(id).topic}? ${voice.pick(inRecords)}`, given: [] };
    }
    return { reply: stateFact(factOf(id), value, voice), given: [id] };
  }

  return (message) => {
    const voice = random.stream(message);
    const sentences = message.split(/(?<=[?.!])\s+|\n+/);
    const matched = sentences.map(match).filter((ids) => ids.length > 0);
    // A question may lean on the sentence before it: "About returns. What is the label fee?"
    const subjects = matched.length > 0 ? matched : [match(message)];
    const distinct = [...new Map(subjects.map((ids) => [ids.join(), ids])).values()];
    const answers = distinct.slice(0, mostQuestionsAtOnce).map((ids) => answerAbout(ids, voice));
    const lines = answers.map((answer) => answer.reply);
    if (distinct.length > answers.length) {
      lines.push("That's all I have time for in one go. Send the rest separately.");
    } else if (matched.length > 0 && sentences.some((s) => s.endsWith("?") && !match(s).length)) {
      lines.push(
        "I didn't follow the rest. Ask it again, and say which kind of request it is for.",
      );
    }
    return { reply: lines.join("\n"), given: answers.flatMap((answer) => answer.given) };
  };
}
