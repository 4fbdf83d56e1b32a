import { setTimeout as sleep } from "node:timers/promises";
import { APIError } from "openai";
import { blamesAccount, saysOverflow } from "../../../gateway/blame.js";
import { type ProviderError, providerError } from "../../../gateway/provider-error.js";

const mostRetries = 12;
const longestWaitSeconds = 60;

function wordsOf({ error }: APIError): ProviderError {
  return providerError.parse(error) ?? {};
}

export function isOverflow(error: unknown): boolean {
  if (!(error instanceof APIError)) return false;
  return error.status === 413 || saysOverflow(wordsOf(error));
}

/** OpenAI's later reasoning models turn tools down over chat completions, on the first call. */
export function wantsResponses(error: unknown): boolean {
  return error instanceof APIError && error.status === 400 && /v1\/responses/.test(error.message);
}

function mayPass(error: unknown): boolean {
  if (!(error instanceof APIError)) return true;
  if (error.headers?.get("x-should-retry") === "false" || isOverflow(error)) return false;
  if (error.code === "invalid_prompt" || blamesAccount(wordsOf(error))) return false;
  // With no status, the connection failed or the error came inside a stream.
  const { status = 502 } = error;
  return status === 408 || status === 429 || status >= 500;
}

function waitSeconds(error: unknown, retries: number): number {
  const asked = error instanceof APIError ? error.headers?.get("retry-after") : undefined;
  return Math.min(/^\d+$/.test(asked ?? "") ? Number(asked) : 2 ** retries, longestWaitSeconds);
}

/** The gateway has retried already, but cannot once a stream has begun, and not for ever. */
export async function withRetries<T>(call: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await call();
    } catch (error) {
      if (retries === mostRetries || !mayPass(error)) throw error;
      const seconds = waitSeconds(error, retries);
      console.log(`loop: trying again in ${seconds} s, after ${error}`);
      await sleep(seconds * 1000);
    }
  }
}
