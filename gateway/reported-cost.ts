import { z } from "zod";
import { count, maybe } from "./tolerant.js";

const costSchema = z.object({
  cost: count,
  is_byok: maybe(z.boolean()),
  cost_details: maybe(z.object({ upstream_inference_cost: count })),
  cost_in_usd_ticks: count,
});

/** The dollars that OpenRouter or xAI says a call cost, from the `usage` of an answer. */
export function reportedCost(usage: unknown): number | undefined {
  const said = usage ? costSchema.safeParse(usage).data : undefined;
  if (!said) return undefined;
  // With the user's own key behind OpenRouter, `cost` is only its fee.
  const upstream = said.is_byok ? said.cost_details?.upstream_inference_cost : 0;
  if (upstream === undefined) return undefined;
  const dollars = (said.cost ?? (said.cost_in_usd_ticks ?? 0) / 1e10) + upstream;
  // A zero may only mean that a proxy does not know the price.
  return dollars > 0 ? dollars : undefined;
}
