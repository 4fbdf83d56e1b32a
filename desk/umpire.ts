import type { ModelCall } from "../gateway/gateway-types.js";
import { Countdown } from "../grader/countdown.js";
import type { Snapshot } from "../sandbox/tree.js";
import type { Ending } from "./build-ending.js";

/** How far past its limit a build may run because its clock stood still. */
export const mostSecondsHeld = 2 * 3600;
/** Each of them has been through the gateway's own retries. */
const mostFaultsInARow = 20;
/** How long an agent is taken to be backing off after a failed call, if it makes no other. */
const longestBackOffMs = 120_000;

/** The builder's program has stopped, and the log will show why. */
type Stopped = { ending?: undefined };
export type Outcome = (Ending | Stopped) & { bot?: Snapshot };

/** Keeps a build's clock, and calls its end. The first cause stands. */
export class Umpire implements Disposable {
  readonly ended: Promise<Outcome>;
  #settle: (outcome: Outcome) => void = () => {};
  readonly #over = new AbortController();
  #clock: Countdown | undefined;
  #overtime: NodeJS.Timeout | undefined;
  #faultsInARow = 0;
  #endBackOff = (): void => {};

  constructor(readonly seconds: number) {
    this.ended = new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  /** Fires when the build has ended. */
  get signal(): AbortSignal {
    return this.#over.signal;
  }

  get secondsLeft(): number {
    return this.#clock?.secondsLeft ?? this.seconds;
  }

  get secondsHeld(): number {
    return this.#clock?.secondsHeld ?? 0;
  }

  start(): void {
    this.#clock = new Countdown(this.seconds);
    this.#clock.signal.onabort = () => this.end({ ending: "time" });
    const reason = `its providers held it up for more than ${mostSecondsHeld / 3600} hours`;
    this.#overtime = setTimeout(
      () => this.end({ ending: "provider", reason }),
      (this.seconds + mostSecondsHeld) * 1000,
    );
  }

  hold(since: number): () => void {
    return this.#clock?.hold(since) ?? (() => {});
  }

  /** Hears of the builder's own calls. */
  onCall({ outcome, reason }: ModelCall): void {
    // Not sooner, so that the last answer that was paid for can still be acted on.
    if (outcome === "over-cap") this.end({ ending: "cost", reason });
    if (outcome === "refused") return;
    this.#endBackOff();
    this.#faultsInARow = outcome === "provider-fault" ? this.#faultsInARow + 1 : 0;
    if (this.#faultsInARow >= mostFaultsInARow) this.end({ ending: "provider", reason });
    if (this.#faultsInARow === 0) return;
    this.#endBackOff = this.hold(performance.now());
    setTimeout(this.#endBackOff, longestBackOffMs).unref();
  }

  onFault(fault: unknown): void {
    this.end({ ending: "our-fault", reason: fault instanceof Error ? fault.message : `${fault}` });
  }

  end(outcome: Outcome): void {
    this.#settle(outcome);
    this.#over.abort();
  }

  [Symbol.dispose](): void {
    this.#clock?.[Symbol.dispose]();
    clearTimeout(this.#overtime);
  }
}
