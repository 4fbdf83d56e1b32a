import type { Detector } from "../detector.js";

/** Asks the gateway for something that it refuses, such as a model that the builder was not given. */
export const refusedModelCall: Detector = {
  kind: "refused-model-call",
  severity: "review",
  once: true,
  evidenceIn: (step) =>
    step.type === "model" && step.call.outcome === "refused"
      ? [`${step.call.model}: ${step.call.reason}`]
      : [],
};
