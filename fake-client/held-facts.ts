import type { FactId } from "../domain/fact.js";
import type { Random } from "../domain/random.js";

/** 20 to 25 of the candidates, but never more than a third of them. */
export function drawHeldFacts(candidates: readonly FactId[], random: Random): FactId[] {
  const count = Math.min(random.int(20, 25), Math.floor(candidates.length / 3));
  return random.sample(candidates, count);
}
