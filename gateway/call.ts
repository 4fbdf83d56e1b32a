import type { Response } from "express";
import type { Admitted } from "./admission.js";
import type { Grant } from "./gateway-types.js";
import type { HoldUp } from "./hold-up.js";
import type { Lane } from "./lane.js";
import type { Limits } from "./limits.js";
import type { Outgoing } from "./outgoing.js";
import type { Endpoint, Wire } from "./wire.js";

/** An admitted request, with all that it needs on its way to the provider and back. */
export type Call = Admitted & {
  wire: Wire;
  endpoint: Endpoint;
  outgoing: Outgoing;
  response: Response;
  grant: Grant;
  lane: Lane;
  holdUp: HoldUp;
  limits: Limits;
  /** Fires when the answer is no longer waited for. */
  cutOff: AbortSignal;
};
