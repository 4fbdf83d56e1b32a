import { z } from "zod";
import { withinMenuLimits } from "./menu-limits.js";
import { bytesOf, readRequestJson } from "./request-json.js";
import { chooseRoute, protocolMismatch, type Route } from "./routes.js";
import { Forbidden, type Removal, Removals } from "./sealing/removals.js";
import type { Target } from "./served-paths.js";
import type { Body, Problem } from "./wire.js";

// Types are strict here because a lenient provider might read `"stream": 1` as true.
const requestSchema = z.object({
  model: z.string().max(200),
  stream: z.boolean().nullish(),
});

export type Admitted = {
  route: Route;
  asked: Body;
  sent: Buffer;
  removed: Removal[];
  outputLimit: number | undefined;
};
export type Refusal = Problem & { model: string };

/** Decides whether a request may go to a provider, and what is sent there. */
export function admit(bytes: Buffer, target: Target, routes: readonly Route[]): Admitted | Refusal {
  const { wire } = target;
  const json = readRequestJson(bytes);
  const asked = json.body;
  const { data, error } = requestSchema.safeParse({ ...asked, model: target.model ?? asked.model });
  if (!data) {
    const faults = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
    return { model: "", status: 400, code: "invalid_request", message: faults.join("; ") };
  }
  const refuse = (code: string, message: string): Refusal => {
    return { model: data.model, status: 400, code, message };
  };

  const route = chooseRoute(data.model, routes);
  if (typeof route === "string") return refuse("model_not_allowed", route);
  const mismatch = protocolMismatch(route, wire.protocol);
  if (mismatch) return refuse("protocol_not_served", mismatch);

  try {
    const removals = new Removals();
    const sealed = withinMenuLimits(wire.seal(asked, route.name, removals), wire.protocol, route);
    const sent = bytesOf(wire.usageOnRequest?.ask(sealed) ?? sealed, json);
    return { route, asked, sent, removed: removals.list, outputLimit: wire.outputLimit(sealed) };
  } catch (thrown) {
    if (thrown instanceof Forbidden) return refuse("field_not_allowed", thrown.message);
    throw thrown;
  }
}
