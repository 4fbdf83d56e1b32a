import type { Random } from "../../domain/random.js";
import {
  blankOutline,
  contestableFacts,
  type Outline,
  type PlanInput,
  wrongValues,
} from "./outline.js";

const otherBusinessShare = 0.25;
/** Of the carriers, for each unit of the lever. A decoy then does not mark a file as empty. */
const decoyedCarriers = 0.4;

/** Adds wrong values that never applied here: another scope's, or a proposal that is refused. */
function addDecoys(input: PlanInput, outline: Outline, most: number, random: Random): void {
  const { otherScopes } = input.world.setting;
  const scope = otherScopes.length > 0 && random.chance(0.5) ? random.pick(otherScopes) : null;
  const status = scope === null ? "rejected" : "standing";
  const candidates = contestableFacts(input).filter(({ subject }) => subject === outline.subject);
  for (const { id } of random.sample(candidates, random.int(Math.ceil(most / 2), most))) {
    const value = random.stream(id).pick(wrongValues(input, id));
    outline.statements.push({ fact: id, value, date: outline.date, scope, status });
  }
}

export function addDecoysToCarriers(input: PlanInput, carriers: readonly Outline[]): void {
  for (const carrier of carriers) {
    const random = input.random.stream("decoys").stream(carrier.key);
    if (!random.chance(input.levers.distractors * decoyedCarriers)) continue;
    addDecoys(input, carrier, 1, random);
  }
}

/** Enough documents with no current fact to make up the lever's share of the whole. */
export function planDistractors(input: PlanInput, carrierCount: number): Outline[] {
  const share = input.levers.distractors;
  const facts = contestableFacts(input);
  return Array.from({ length: Math.round((carrierCount * share) / (1 - share)) }, (_, index) => {
    const random = input.random.stream("distractors").stream(index);
    const isOtherBusiness = facts.length === 0 || random.chance(otherBusinessShare);
    const subject = isOtherBusiness ? null : random.pick(facts).subject;
    const outline = blankOutline(input, `distractor ${index}`, subject);
    addDecoys(input, outline, 3, random);
    return outline;
  });
}
