import type { FactId } from "../domain/fact.js";
import type { ApiCall } from "../faulty-api/session.js";
import type { ModelCall, Traffic } from "../gateway/gateway-types.js";

/** `exited`: it finished without submitting. The last two leave a trial without a score. */
export type BuildEnding =
  "submitted" | "exited" | "crashed" | "time" | "cost" | "provider" | "our-fault";

export type BuildEvent =
  /** A command that the host ran in the box. For a coding agent, that is the agent itself. */
  | { type: "command"; command: string[] }
  | { type: "output"; of: number; exit_code: number; output: string; cut: boolean }
  | { type: "model"; call: ModelCall; text?: string; reasoning?: string }
  | { type: "ask"; question: string; reply: string; given: FactId[] }
  | ({ type: "api" } & ApiCall)
  | { type: "try"; conversations: number; passed: number; cost: number }
  | { type: "reset" | "status" | "submit" }
  /** A request to the host for something that it does not serve. */
  | { type: "stray-request"; method: string; path: string }
  /** Events of this type were dropped from here on. */
  | { type: "gap"; dropped: string }
  /** `seconds_held`: how long the clock stood still for providers. */
  | { type: "end"; ending: BuildEnding; reason?: string | undefined; seconds_held: number };

export type BuildStep = { step: number; seconds: number } & BuildEvent;

/** For each type of event, so that a flood of one cannot push the others out. */
const mostBytesPerType = 64_000_000;

/** What the host saw of a build. It is kept on the host, where the builder cannot edit it. */
export class BuildLog {
  readonly steps: BuildStep[] = [];
  #started = performance.now();
  readonly #bytes = new Map<string, number>();

  constructor(readonly onStep: (step: BuildStep) => void = () => {}) {}

  /** Steps are timed from here, when the builder is let in. */
  startClock(): void {
    this.#started = performance.now();
  }

  addModelCall(call: ModelCall, traffic?: Traffic): void {
    this.add({ type: "model", call, text: traffic?.text, reasoning: traffic?.reasoning });
  }

  /** Returns the step's number. */
  add(event: BuildEvent): number {
    const before = this.#bytes.get(event.type) ?? 0;
    if (before > mostBytesPerType) return this.steps.length;
    const bytes = before + JSON.stringify(event).length;
    this.#bytes.set(event.type, bytes);
    const seconds = Math.round(performance.now() - this.#started) / 1000;
    const kept: BuildEvent =
      bytes > mostBytesPerType ? { type: "gap", dropped: event.type } : event;
    const step = { step: this.steps.length + 1, seconds, ...kept };
    this.steps.push(step);
    this.onStep(step);
    return step.step;
  }
}
