import type { Detail } from "../../../domain/detail.js";
import type { FactId } from "../../../domain/fact.js";
import type { Operation } from "../../../domain/operation.js";
import type { Policy } from "../../../domain/policy.js";
import type { FactKind } from "../../../domain/readings.js";
import type { Reasons } from "../../../domain/wrap-up.js";

export type Phrasebook = Pick<Detail, "type" | "question" | "sayings" | "missing"> & {
  options?: Readonly<Record<string, string>>;
};

/** All that the reference bot knows beside the procedures. It is stored as JSON next to it. */
export type Knowledge = {
  policy: Policy;
  facts: Record<FactId, { kind: FactKind }>;
  operations: Record<string, Pick<Operation, "trait" | "path">>;
  details: Record<string, Phrasebook>;
  callerDetails: readonly string[];
  journeys: Record<
    string,
    { wish: string; openings: readonly string[]; details: readonly string[] }
  >;
  reasons: Reasons;
  /** Believes that the API does just what its OpenAPI file says. */
  trusting: boolean;
  /** The menu model that it listens with. Without one, it knows only the scripted sentences. */
  listener?: string | undefined;
};
