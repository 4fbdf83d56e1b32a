import { OperationError } from "../domain/operation.js";
import { canonicalJson } from "../domain/rows.js";
import type { Candidate, Weigh } from "./pool.js";

const callsOf = (...candidates: Candidate[]) =>
  candidates.flatMap(({ solution }) => solution.writes.map((write) => write.call));

/**
 * Joins two requests of one customer, unless one changes the right outcome of the other: a bot
 * may take them in either order, and both orders must be right.
 */
export async function weighPair(
  a: Candidate,
  b: Candidate,
  weigh: Weigh,
): Promise<Candidate | undefined> {
  const inOrder = async (first: Candidate, second: Candidate): Promise<Candidate | undefined> => {
    const requests = [...first.visit.requests, ...second.visit.requests];
    const pair = await weigh({ ...first.visit, requests });
    const same = pair && canonicalJson(callsOf(pair)) === canonicalJson(callsOf(first, second));
    return same ? pair : undefined;
  };
  const endOf = ({ solution }: Candidate) => canonicalJson(solution.writes.at(-1)?.records);
  try {
    const pair = await inOrder(a, b);
    const reversed = pair && (await inOrder(b, a));
    return reversed && endOf(pair) === endOf(reversed) ? pair : undefined;
  } catch (error) {
    if (error instanceof OperationError) return undefined;
    throw error;
  }
}
