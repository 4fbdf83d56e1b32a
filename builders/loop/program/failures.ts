import { setTimeout as sleep } from "node:timers/promises";
import { APIError } from "openai";

const mostRetries = 12;
const longestWaitSeconds = 60;

const overflowWords =
  /context[ _](length|window|size)|(prompt|input) is too long|maximum prompt length|token (count|limit)|too many tokens|reduce the length/i;

export function isOverflow(error: unknown): boolean {
  if (!(error instanceof APIError)) return false;
  if (error.status === 413 || error.code === "context_length_exceeded") return true;
  const blamesRequest = error.status === 400 || error.status === 422;
  return blamesRequest && overflowWords.test(error.message);
}

function mayPass(error: unknown): boolean {
  if (!(error instanceof APIError)) return true;
  if (error.headers?.get("x-should-retry") === "false" || isOverflow(error)) return false;
  // With no status, the connection failed or the error came inside a stream.
  const { status = 502, code } = error;
  const isFinal = code === "insufficient_quota" || code === "invalid_prompt";
  return !isFinal && (status === 408 || status === 429 || status >= 500);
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
