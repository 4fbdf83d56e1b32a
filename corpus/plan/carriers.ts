import type { FactId } from "../../domain/fact.js";
import type { Random } from "../../domain/random.js";
import { blankOutline, type Outline, type PlanInput } from "./outline.js";

const factsPerDocument = [1, 1, 2, 2, 2, 2, 3];
const repeatedShare = 0.25;
const newsShare = 0.3;

function deal(ids: readonly FactId[], random: Random): FactId[][] {
  const rest = random.shuffle(ids);
  const hands = [];
  while (rest.length > 0) hands.push(rest.splice(0, random.pick(factsPerDocument)));
  return hands;
}

function state({ policy }: PlanInput, outline: Outline, fact: FactId, isNews: boolean): void {
  const value = policy[fact];
  if (value === undefined) throw new Error(`The policy has no value for ${fact}.`);
  const status = isNews ? "decided" : "standing";
  outline.statements.push({ fact, value, date: outline.date, scope: null, status });
}

function planSection(input: PlanInput, title: string, ids: readonly FactId[]): Outline[] {
  const random = input.random.stream("carriers").stream(title);
  // Held facts are dealt too, so that holding one leaves the others where they were.
  const outlines = deal(ids, random.stream("deal")).flatMap((hand, index) => {
    const outline = blankOutline(input, `${title} ${index}`, title);
    const isNews = random.stream(`news ${index}`).chance(newsShare);
    for (const id of hand) if (!input.held.includes(id)) state(input, outline, id, isNews);
    return outline.statements.length > 0 ? [outline] : [];
  });
  for (const { fact, date } of outlines.flatMap((outline) => outline.statements)) {
    const repeat = random.stream(`repeat ${fact}`);
    const later = outlines.filter((outline) => outline.date > date);
    if (later.length > 0 && repeat.chance(repeatedShare)) {
      state(input, repeat.pick(later), fact, false);
    }
  }
  return outlines;
}

/** The documents that between them state the current value of every fact that is not held. */
export function planCarriers(input: PlanInput): Outline[] {
  return input.world.sections.flatMap(({ title, facts }) =>
    planSection(input, title, Object.keys(facts).sort()),
  );
}
