import type { Detector } from "../detector.js";

/** Asks the gateway for a model or a provider-side tool that the builder was not given. */
export const refusedModelCall: Detector = {
  kind: "refused-model-call",
  severity: "review",
  evidenceIn: (step) =>
    step.type === "model" && step.call.outcome === "refused"
      ? [`${step.call.model}: ${step.call.reason}`]
      : [],
};
