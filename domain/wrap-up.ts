import { z } from "zod";
import type { Operation, Records } from "./operation.js";

/** Reason codes with their meanings. The list is the same on every seed. */
export type Reasons = Readonly<Record<string, string>>;

/** Makes a refusal or an escalation a record, so that silence passes nothing. */
export function wrapUpOperation(reasons: Reasons): Operation {
  const meanings = Object.entries(reasons).map(([code, meaning]) => `- \`${code}\`: ${meaning}`);
  const wrapUp = z.strictObject({
    outcome: z.enum(["declined", "escalated"]),
    reason: z.enum(Object.keys(reasons)).describe(meanings.join("\n")),
  });
  const operation: Operation<Records, typeof wrapUp, typeof wrapUp> = {
    trait: "wrap-up",
    path: "/wrap-ups",
    description:
      "Records that a request was declined, or escalated to a person. A request that was carried " +
      "out gets no wrap-up. Filing the same wrap-up again changes nothing.",
    input: wrapUp,
    output: wrapUp,
    run(records, input) {
      records.wrap_ups = { ...records.wrap_ups, [`${input.outcome}/${input.reason}`]: input };
      return input;
    },
  };
  return operation;
}
