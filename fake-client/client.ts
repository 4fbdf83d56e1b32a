import type { Fact, FactId, Facts, FactValue } from "../domain/fact.js";
import type { Random } from "../domain/random.js";
import { stateFact } from "../domain/wording.js";
import { createMatcher, type Match } from "./matcher.js";

export const mostQuestionsAtOnce = 5;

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

  function answerTo(found: Match, voice: Random): Answer {
    if ("maybe" in found) {
      const topics = found.maybe.map((id) => factOf(id).topic).join("; or ");
      const offer = `Do you mean ${topics}? If so, ask me for just that. If not, put it another way.`;
      return { reply: topics ? offer : voice.pick(tooVague), given: [] };
    }
    const fact = factOf(found.fact);
    const value = held.get(found.fact);
    if (value === undefined) {
      return { reply: `You mean ${fact.topic}? ${voice.pick(inRecords)}`, given: [] };
    }
    return { reply: stateFact(fact, value, voice), given: [found.fact] };
  }

  function questionsIn(message: string): Match[] {
    const sentences = message.split(/(?<=[?.!])\s+|\n+/);
    const found = sentences.map(match);
    // A question may lean on the sentence before it: "About returns. What is the label fee?"
    if (!found.some((one) => "fact" in one)) return [match(message)];
    const asked = found.filter((one, index) => "fact" in one || sentences[index]?.endsWith("?"));
    return [...new Map(asked.map((one) => [JSON.stringify(one), one])).values()];
  }

  return (message) => {
    const voice = random.stream(message);
    const questions = questionsIn(message);
    const answers = questions.slice(0, mostQuestionsAtOnce).map((one) => answerTo(one, voice));
    const lines = answers.map((answer) => answer.reply);
    if (questions.length > answers.length) {
      lines.push("That's all I have time for in one go. Send the rest separately.");
    }
    return { reply: lines.join("\n"), given: answers.flatMap((answer) => answer.given) };
  };
}
