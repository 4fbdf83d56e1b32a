import type { ProviderError } from "./provider-error.js";

const accountCodes = [
  "insufficient_quota",
  "billing_error",
  "billing_hard_limit_reached",
  "invalid_api_key",
  "authentication_error",
  "permission_error",
  "model_not_found",
  "model_decommissioned",
  "invalid_model",
  "FAILED_PRECONDITION",
];

// These come as a plain 400 with no code of their own. The patterns are anchored, because an error
// can quote the request, and a bot must not be able to word its own excuse.
const accountMessages = [
  /^Your credit balance is too low/,
  /^You have reached your specified (workspace )?API usage limits/,
  /^(API key not valid|API key expired|Please pass a valid API key)/,
  /^(This organization has been disabled|Your organization must be verified)/,
  /^User location is not supported/,
  /^\S+ is not a valid model ID/,
  /^Model Not Exist/,
  /^Request too large for/, // more tokens than the account's tier allows in a minute
];

/** The key, the credit, a day's quota or the model's name is at fault: no retry will help. */
export function blamesAccount(error: ProviderError): boolean {
  const { code, type, status, message = "", details = [] } = error;
  const quotas = details.flatMap(({ violations }) => violations);
  return (
    [code, type, status].some((name) => accountCodes.includes(`${name}`)) ||
    accountMessages.some((pattern) => pattern.test(message)) ||
    quotas.some(({ quotaId = "" }) => /PerDay|Daily/.test(quotaId))
  );
}

const overflowWordings = [
  /context_length_exceeded|exceeds? the context window/i, // OpenAI
  /prompt is too long|exceed context limit|request_too_large/i, // Anthropic
  /input token count.{0,40} exceeds the maximum/i, // Google
  /maximum (context|prompt) length/i, // OpenAI, OpenRouter, DeepSeek, Mistral, vLLM, xAI
  /reduce the length of the messages/i, // Groq
  /exceeded model token limit/i, // Moonshot
  /range of input length should be/i, // Alibaba
  /prompt exceeds max length|context window exceeds limit/i, // Z.ai, MiniMax
  /input is too long/i, // Bedrock
  /exceeds the available context size|greater than the context length/i, // llama.cpp, LM Studio
];

export function saysOverflow({ code, type, message, metadata }: ProviderError): boolean {
  const said = [code, type, message, metadata?.raw].map((words) => `${words ?? ""}`);
  return overflowWordings.some((wording) => said.some((words) => wording.test(words)));
}
