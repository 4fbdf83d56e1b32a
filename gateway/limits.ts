import { setTimeout } from "node:timers/promises";

export const defaultLimits = {
  /** The most that Anthropic accepts, so no request that could succeed there is turned away. */
  requestBytes: 32 * 2 ** 20,
  answerBytes: 128 * 2 ** 20,
  /** Just under the 300 s after which `fetch` gives up with what looks like a lost connection. */
  silenceMs: 290_000,
  /** For one call, retries included. */
  callMs: 30 * 60_000,
  retries: 5,
  /** A provider that asks for a longer wait than this has a lasting failure. */
  longestWaitMs: 60_000,
  wait: (ms: number): Promise<void> => setTimeout(ms),
};

export type Limits = typeof defaultLimits;
