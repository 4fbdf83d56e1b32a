import type { ModelCall, Seat } from "../gateway/gateway-types.js";

/** A model that grading relies on failed. If that lasts, the trial is incomplete, and never a 0. */
export class ModelFault extends Error {}

/** A spending cap is used up, so trying again is no use. */
export class OutOfMoney extends Error {}

export function faultOf({ outcome, model, reason }: ModelCall, seat: Seat): Error {
  if (outcome === "over-cap") return new OutOfMoney(reason);
  return new ModelFault(`the ${seat}'s call to ${model} failed: ${reason}`);
}
