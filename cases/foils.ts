import { addDays, addMonths } from "../domain/calendar.js";
import type { Figure } from "../domain/figure.js";
import { OperationError } from "../domain/operation.js";
import { solve } from "../domain/oracle.js";
import type { Policy } from "../domain/policy.js";
import type { Told } from "../domain/procedure.js";
import { readings } from "../domain/readings.js";
import type { World } from "../domain/world.js";
import type { Candidate } from "./pool.js";

function leaves(value: unknown): unknown[] {
  return value !== null && typeof value === "object"
    ? Object.values(value).flatMap(leaves)
    : [value];
}

/** What a right bot may well mention beside the figure that it owes. */
function innocentValues(world: World, policy: Policy, { visit, solution }: Candidate): unknown[] {
  const values = [...new Set(leaves([visit, solution.writes, solution.outcomes]))];
  const dates = values.filter((value) => /^\d{4}-\d\d-\d\d$/.test(String(value))).map(String);
  const amounts = values.filter((value) => typeof value === "number");
  const derived = [...solution.read].flatMap((id): unknown[] => {
    const [kind, value] = [world.facts[id]?.kind, Number(policy[id])];
    if (kind === "percent") return amounts.map(readings.percent(value).of);
    if (kind === "monthWindow") return dates.map((day) => addMonths(day, value));
    return kind === "window" || kind === "wait" ? dates.map((day) => addDays(day, value)) : [];
  });
  return [...values, ...derived, ...Object.values(policy)];
}

/**
 * Gives each figure that the bot owes its foils: what mutants would say in its place. A foil fails
 * a conversation, so none is kept that a right bot could use to explain its answer: a price, a fee,
 * a deadline, or the total before or after one of those.
 */
export async function withFoils(
  world: World,
  policy: Policy,
  candidate: Candidate,
): Promise<(Told & { foils: Figure[] })[]> {
  const wrong: Told[][][] = [];
  for (const { fact, value } of candidate.exposed) {
    try {
      const { outcomes } = await solve(world, { ...policy, [fact]: value }, candidate.visit);
      wrong.push(outcomes.map((outcome) => outcome.told));
    } catch (error) {
      if (!(error instanceof OperationError)) throw error;
    }
  }

  const innocent = new Set(innocentValues(world, policy, candidate));
  return candidate.solution.outcomes.flatMap((outcome, request) =>
    outcome.told.map(({ label, figure }) => {
      const isSubtotal = (foil: Figure): boolean =>
        foil.type === "money" && innocent.has(Math.abs(foil.value - Number(figure.value)));
      const foils = wrong
        .flatMap((told) => told[request] ?? [])
        .filter((told) => told.label === label)
        .map((told) => told.figure)
        .filter((foil) => !innocent.has(foil.value) && !isSubtotal(foil));
      return { label, figure, foils: [...new Map(foils.map((f) => [f.value, f])).values()] };
    }),
  );
}
