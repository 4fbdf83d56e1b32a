import { z } from "zod";
import { reportedCost } from "./reported-cost.js";
import { count, maybe } from "./tolerant.js";
import type { Answer } from "./wire.js";

const promptDetails = maybe(z.object({ cached_tokens: count, cache_write_tokens: count }));
const outputDetails = maybe(z.object({ reasoning_tokens: count }));

const counts = z.looseObject({
  prompt_tokens: count,
  input_tokens: count,
  prompt_tokens_details: promptDetails,
  input_tokens_details: promptDetails,
  /** Moonshot's and DeepSeek's names for what was read from the cache. */
  cached_tokens: count,
  prompt_cache_hit_tokens: count,
  completion_tokens: count,
  output_tokens: count,
  completion_tokens_details: outputDetails,
  output_tokens_details: outputDetails,
  total_tokens: count,
});

/** Usage under the names of chat completions or of Responses. */
export const openaiUsage = maybe(
  counts.transform((said): Pick<Answer, "usage" | "cost"> => {
    const prompt = said.prompt_tokens ?? said.input_tokens ?? 0;
    const cache = said.prompt_tokens_details ?? said.input_tokens_details;
    const cached = cache?.cached_tokens ?? said.cached_tokens ?? said.prompt_cache_hit_tokens;
    const cacheRead = Math.min(cached ?? 0, prompt);
    const cacheWrite = Math.min(cache?.cache_write_tokens ?? 0, prompt - cacheRead);
    const input = prompt - cacheRead - cacheWrite;
    const output = billedOutput(said, prompt);
    return { usage: { input, cacheRead, cacheWrite, output }, cost: reportedCost(said) };
  }),
);

/** Most providers count reasoning inside the completion. xAI and Google count it on top. */
function billedOutput(said: z.infer<typeof counts>, prompt: number): number {
  const completion = said.completion_tokens ?? said.output_tokens ?? 0;
  const details = said.completion_tokens_details ?? said.output_tokens_details;
  const reasoning = details?.reasoning_tokens ?? 0;
  if (prompt > 0 && said.total_tokens) return Math.max(completion, said.total_tokens - prompt);
  return reasoning > completion ? completion + reasoning : completion;
}
