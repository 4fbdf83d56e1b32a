import type { BuildEnding, BuildStep } from "./build-log.js";

export type Ending = { ending: BuildEnding; reason?: string | undefined };

const lastWordsShown = 400;

const callsIn = (steps: readonly BuildStep[]) =>
  steps.flatMap((step) => (step.type === "model" ? [step.call] : []));

/** A builder whose last call its provider failed never got to finish, whatever stopped it next. */
export function strandedBy(steps: readonly BuildStep[]): Ending | undefined {
  const last = callsIn(steps).at(-1);
  return last?.outcome === "provider-fault"
    ? { ending: "provider", reason: last.reason }
    : undefined;
}

/**
 * Why a builder's program stopped without submitting. Agents exit with 0 after an API error, and a
 * builder can choose its own code, so only what the gateway saw can leave a trial without a score.
 */
export function endingOfExit(steps: readonly BuildStep[], launchedByUs: boolean): Ending {
  const calls = callsIn(steps);
  const last = calls.at(-1);
  const { exit_code = 0, output = "" } = steps.findLast((step) => step.type === "output") ?? {};
  const lastWords = output.trim().slice(-lastWordsShown);
  const exited = `it exited with code ${exit_code}${lastWords && `, after: ${lastWords}`}`;

  // A model or an effort that the provider will not take says nothing of the agent's skill.
  const gotGoing = calls.some((call) => call.outcome === "answered" || call.overflow);
  if (launchedByUs && !gotGoing) {
    const reason = `the agent never got an answer from its model: ${last?.reason ?? exited}`;
    return { ending: "our-fault", reason };
  }
  if (last && last.outcome !== "answered") {
    return { ending: "crashed", reason: `its last model call failed: ${last.reason}` };
  }
  const leftWorkUndone = launchedByUs && (last?.toolCalls.length ?? 0) > 0;
  return leftWorkUndone || exit_code !== 0
    ? { ending: "crashed", reason: exited }
    : { ending: "exited" };
}
