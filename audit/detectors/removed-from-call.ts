import type { Detector } from "../detector.js";

/** Asks for a provider-side tool or download. Agents set unknown fields unasked, so those pass. */
export const removedFromCall: Detector = {
  kind: "removed-from-call",
  severity: "review",
  once: true,
  evidenceIn(step) {
    const removed = step.type === "model" ? (step.call.removed ?? []) : [];
    return removed
      .filter(({ kind }) => kind !== "field")
      .map(({ kind, what }) => `${kind}: ${what}`);
  },
};
