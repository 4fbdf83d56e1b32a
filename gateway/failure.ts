import { z } from "zod";
import { maybe, parseJson, text } from "./tolerant.js";

export type ProviderError = { message?: string; type?: string; code?: string };

export const providerError = maybe(
  z.union([
    z.object({ message: text, type: text, code: text }),
    z.string().transform((message): ProviderError => ({ message })),
  ]),
);

/** Why a call that went to a provider brought no whole answer. */
export type Failure = {
  /** `request`: the caller's doing. Of the provider's, only a `passing` one is worth a retry. */
  kind: "request" | "passing" | "lasting";
  reason: string;
};

const accountCodes = [
  "insufficient_quota",
  "billing_error",
  "billing_hard_limit_reached",
  "invalid_api_key",
  "model_not_found",
  "model_decommissioned",
  "invalid_model",
];

// These come as a plain 400 with no code of their own. The patterns are anchored, because an error
// can quote the request, and a bot must not be able to word its own excuse.
const accountMessages = [
  /^Your credit balance is too low/,
  /^You have reached your specified (workspace )?API usage limits/,
  /^(API key not valid|API key expired|Please pass a valid API key)/,
  /^User location is not supported/,
  /^\S+ is not a valid model ID/,
  /^Model Not Exist/,
];

// Any other 404 means an unknown model or a wrong base URL.
const missingFromRequest = /^(Previous response with id|Item with id|No endpoints found that)/;

const requestCodes = ["context_length_exceeded", "invalid_prompt"];

function blamesAccount({ code = "", type = "", message = "" }: ProviderError): boolean {
  const coded = accountCodes.includes(code) || accountCodes.includes(type);
  return coded || accountMessages.some((pattern) => pattern.test(message));
}

function kindOf(status: number, error: ProviderError): Failure["kind"] {
  if (blamesAccount(error)) return "lasting";
  if (status === 408 || status === 429 || status >= 500) return "passing";
  if (status === 404) return missingFromRequest.test(error.message ?? "") ? "request" : "lasting";
  return status < 400 || [401, 402, 403, 405, 407].includes(status) ? "lasting" : "request";
}

export function failureOfStatus(status: number, body: string): Failure {
  const parsed = parseJson(body);
  // Gemini wraps its errors in a list, and Mistral does not wrap them at all.
  const outer: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
  const inner = z.object({ error: providerError }).safeParse(outer).data?.error;
  const error = inner ?? providerError.parse(outer) ?? {};
  const said = status < 400 ? "a redirect, which is not followed" : (error.message ?? body);
  return { kind: kindOf(status, error), reason: `HTTP ${status}: ${said}` };
}

/** For an error inside an HTTP 200, which is how a Responses stream reports context overflow. */
export function failureInAnswer(error: ProviderError): Failure {
  const reason = `an error inside the answer: ${error.message ?? error.code ?? error.type}`;
  if (blamesAccount(error)) return { kind: "lasting", reason };
  return { kind: requestCodes.includes(error.code ?? "") ? "request" : "passing", reason };
}

export function failureOfConnection(error: unknown): Failure {
  // `fetch` says only "fetch failed", and keeps the reason in `cause`.
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const { message, code } = providerError.parse(cause) ?? {};
  return { kind: "passing", reason: message || code || "the connection failed" };
}
