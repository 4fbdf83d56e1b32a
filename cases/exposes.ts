import type { Visit } from "../domain/case.js";
import type { FactId, FactValue } from "../domain/fact.js";
import { applyCall, OperationError, operationOf, writes } from "../domain/operation.js";
import { runRequests, type Solution } from "../domain/oracle.js";
import { viewPolicy } from "../domain/policy.js";
import type { Outcome } from "../domain/procedure.js";
import type { World } from "../domain/world.js";

const diverged = Symbol("diverged");

function figures(outcomes: readonly Outcome[]): unknown[] {
  return outcomes.flatMap((outcome) => outcome.told.map((told) => told.figure.value));
}

/**
 * Whether a bot that follows the procedures with other values fails the visit. It is held against
 * the right writes one by one and stopped at the first that differs, so nothing is copied.
 */
export async function exposes(
  world: World,
  visit: Visit,
  right: Solution,
  wrong: { lookUp(id: FactId): FactValue | undefined; ignoreGrounds?: boolean },
): Promise<boolean> {
  let written = 0;
  try {
    const outcomes = await runRequests(world, visit, {
      policy: viewPolicy(world.facts, wrong.lookUp),
      ignoreGrounds: wrong.ignoreGrounds ?? false,
      call(call) {
        if (!writes(operationOf(world, call.operation))) {
          const records = right.writes[written - 1]?.records ?? visit.records;
          return applyCall(world, records, call, visit.today).result;
        }
        const expected = right.writes[written++];
        if (JSON.stringify(call) !== JSON.stringify(expected?.call)) throw diverged;
        return expected?.result;
      },
    });
    const told = figures(outcomes);
    return written < right.writes.length || figures(right.outcomes).some((f) => !told.includes(f));
  } catch (thrown) {
    if (thrown === diverged || thrown instanceof OperationError) return true;
    throw thrown;
  }
}
