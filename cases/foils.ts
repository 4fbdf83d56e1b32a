import { addDays, addMonths } from "../domain/calendar.js";
import type { Figure } from "../domain/figure.js";
import { OperationError } from "../domain/operation.js";
import { solve } from "../domain/oracle.js";
import type { Policy } from "../domain/policy.js";
import type { Told } from "../domain/procedure.js";
import type { World } from "../domain/world.js";
import type { Candidate } from "./pool.js";

function leaves(value: unknown): unknown[] {
  return value !== null && typeof value === "object"
    ? Object.values(value).flatMap(leaves)
    : [value];
}

/** What a right bot may well mention beside the figure that it owes. */
function innocentValues(world: World, policy: Policy, { visit, solution }: Candidate): unknown[] {
  const values = leaves([visit, solution.writes, solution.outcomes]);
  const dates = values.filter((value) => /^\d{4}-\d\d-\d\d$/.test(String(value))).map(String);
  const amounts = [...new Set(values)].filter((value) => typeof value === "number");
  for (const id of solution.read) {
    const [kind, value] = [world.facts[id]?.kind, policy[id]];
    if (typeof value !== "number") continue;
    if (kind === "percent")
      values.push(...amounts.map((cents) => Math.round((cents * value) / 100)));
    else if (kind === "monthWindow") values.push(...dates.map((day) => addMonths(day, value)));
    else if (kind === "window" || kind === "wait")
      values.push(...dates.map((day) => addDays(day, value)));
    else values.push(value);
  }
  return [...new Set(values)];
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
