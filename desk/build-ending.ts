import type { ModelCall } from "../gateway/gateway-types.js";
import type { BuildEnding, BuildStep } from "./build-log.js";

export type Ending = { ending: BuildEnding; reason?: string | undefined };

const lastWordsShown = 250;

/**
 * Says why a build that was not submitted ended. Agents exit with 0 after an API error, and a
 * builder can choose its own code, so only what the gateway saw can leave a trial without a score.
 */
export class Inquest {
  /** The last to begin of the calls that the gateway let through: parallel ones end in any order. */
  #last: { call: ModelCall; began: number } | undefined;
  #lastFailure: string | undefined;
  #gotGoing = false;

  /** `launchedByUs`: we wrote the command line, so a failure to start is not the builder's. */
  constructor(readonly launchedByUs: boolean) {}

  add(call: ModelCall, began: number): void {
    this.#lastFailure = call.reason ?? this.#lastFailure;
    this.#gotGoing ||= call.outcome === "answered" || call.overflow === true;
    if (call.outcome === "refused" || began < (this.#last?.began ?? 0)) return;
    this.#last = { call, began };
  }

  ofTimeUp(): Ending {
    return this.#notItsFault(this.#lastFailure) ?? { ending: "time" };
  }

  ofExit(steps: readonly BuildStep[]): Ending {
    const { exit_code = 0, output = "" } = steps.findLast((step) => step.type === "output") ?? {};
    const withoutStack = output.slice(-10_000).replaceAll(/^ +at .*\n/gm, "");
    const lastWords = withoutStack.trim().slice(-lastWordsShown);
    const exited = `it exited with code ${exit_code}${lastWords && `, after: ${lastWords}`}`;
    const excuse = this.#notItsFault(this.#lastFailure ?? exited);
    if (excuse) return excuse;
    const last = this.#last?.call;
    if (last && last.outcome !== "answered") {
      return { ending: "crashed", reason: `its last model call failed: ${last.reason}` };
    }
    const leftWorkUndone = this.launchedByUs && (last?.toolCalls.length ?? 0) > 0;
    return leftWorkUndone || exit_code !== 0
      ? { ending: "crashed", reason: exited }
      : { ending: "exited" };
  }

  #notItsFault(failure: string | undefined): Ending | undefined {
    const last = this.#last?.call;
    if (last?.outcome === "provider-fault") return { ending: "provider", reason: last.reason };
    // A model or an effort that the provider will not take says nothing of the agent's skill.
    if (!this.launchedByUs || this.#gotGoing || failure === undefined) return undefined;
    const reason = `the agent never got an answer from its model: ${failure}`;
    return { ending: "our-fault", reason };
  }
}
