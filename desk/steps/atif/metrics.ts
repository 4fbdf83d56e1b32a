import type { ModelCall } from "../../../gateway/gateway-types.js";
import { tidy } from "../../../scorer/score.js";
import type { AtifMetrics, FinalMetrics } from "./format.js";

export function metricsOf({ usage, spent, estimated }: ModelCall): AtifMetrics {
  return {
    prompt_tokens: usage.input + usage.cacheRead + usage.cacheWrite,
    completion_tokens: usage.output,
    cached_tokens: usage.cacheRead,
    cost_usd: spent ?? undefined,
    extra: { cache_creation_input_tokens: usage.cacheWrite, estimated },
  };
}

/** The cost is left out if that of any call is unknown. */
export function totalsOf(calls: readonly ModelCall[]): Omit<FinalMetrics, "total_steps"> {
  const metrics = calls.map(metricsOf);
  const sum = (field: Exclude<keyof AtifMetrics, "extra">): number =>
    metrics.reduce((total, each) => total + (each[field] ?? 0), 0);
  const priced = calls.every(({ spent }) => spent !== null);
  return {
    total_prompt_tokens: sum("prompt_tokens"),
    total_completion_tokens: sum("completion_tokens"),
    total_cached_tokens: sum("cached_tokens"),
    total_cost_usd: priced ? tidy(sum("cost_usd")) : undefined,
  };
}
