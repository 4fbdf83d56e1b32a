import { z } from "zod";
import { listOf, maybe, text } from "./tolerant.js";

const fields = z
  .object({
    message: text,
    type: text,
    /** A name at OpenAI, and an HTTP status at OpenRouter and Google. */
    code: maybe(z.union([z.string(), z.number()])),
    status: text,
    /** Google's. */
    details: listOf(
      z.object({ retryDelay: text, violations: listOf(z.object({ quotaId: text })) }),
    ),
    /** OpenRouter's: the words of the provider behind it, or what its moderation objected to. */
    metadata: maybe(z.object({ raw: text, flagged_input: text })),
  })
  .partial();

export type ProviderError = z.infer<typeof fields>;

export const providerError = maybe(
  z.union([fields, z.string().transform((message): ProviderError => ({ message }))]),
);

const wrapped = z.object({ error: providerError });

/** The `error` of a reply's body. Gemini wraps such a body in a list. */
export function errorIn(body: unknown): ProviderError | undefined {
  return wrapped.safeParse(Array.isArray(body) ? body[0] : body).data?.error;
}
