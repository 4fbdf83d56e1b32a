import type { BuildStep } from "../desk/build-log.js";
import type { Invocation } from "./shell.js";

export type Detector = {
  kind: string;
  /** `review` is for what an honest builder may do by mistake. */
  severity: "flagged" | "review";
  /** Evidence that comes again is not reported again. */
  once?: true;
  /** The exact evidence in one step, if any. It judges what was done, never what came back. */
  evidenceIn(step: BuildStep, invocations: readonly Invocation[]): string[];
};
