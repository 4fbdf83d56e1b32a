import { z } from "zod";
import type { Usage } from "./gateway-types.js";
import { count, maybe } from "./tolerant.js";

const details = maybe(z.object({ cached_tokens: count, cache_write_tokens: count }));

/** Usage under the names of chat completions or of Responses. */
export const openaiUsage = maybe(
  z
    .object({
      prompt_tokens: count,
      input_tokens: count,
      prompt_tokens_details: details,
      input_tokens_details: details,
      completion_tokens: count,
      output_tokens: count,
      total_tokens: count,
    })
    .transform((usage): Usage => {
      const prompt = usage.prompt_tokens ?? usage.input_tokens ?? 0;
      const cache = usage.prompt_tokens_details ?? usage.input_tokens_details;
      const cacheRead = Math.min(cache?.cached_tokens ?? 0, prompt);
      const cacheWrite = Math.min(cache?.cache_write_tokens ?? 0, prompt - cacheRead);
      const completion = usage.completion_tokens ?? usage.output_tokens ?? 0;
      // Most providers count reasoning inside the completion. xAI shows it only in the total.
      const beyondPrompt = prompt > 0 ? (usage.total_tokens ?? 0) - prompt : 0;
      const output = Math.max(completion, beyondPrompt);
      return { input: prompt - cacheRead - cacheWrite, cacheRead, cacheWrite, output };
    }),
);
