import type { Attempt } from "./attempt.js";
import type { Call } from "./call.js";
import type { ModelCall, Usage } from "./gateway-types.js";
import { listPrice, menuPrice, promptTokens } from "./prices.js";
import type { Route } from "./routes.js";

export type Metered = Pick<ModelCall, "usage" | "estimated" | "charged" | "spent" | "toolCalls">;

/** The most that the large vendors' models write, whatever limit a request sets. */
const longestAnswer = 128_000;

export function nothingUsed(): Metered {
  const usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  return { usage, estimated: false, charged: 0, spent: 0, toolCalls: [] };
}

/** Every attempt may have cost money, but a bot is charged only for the one that it got. */
export function withAttempt(total: Metered, next: Metered): Metered {
  return {
    ...next,
    usage: sum(total.usage, next.usage),
    estimated: total.estimated || next.estimated,
    spent: total.spent === null || next.spent === null ? null : total.spent + next.spent,
  };
}

/** Dollars that a call is most unlikely to exceed, or null if its model has no known price. */
export function worstCase({ sent, outputLimit = longestAnswer, route }: Call) {
  // Twice the usual count of tokens, all of them written to the dearest cache.
  const cacheWrite = 2 * estimateTokens(sent);
  const output = Math.min(outputLimit, longestAnswer);
  return spentOn({ input: 0, cacheRead: 0, cacheWrite, output }, cacheWrite, route);
}

export async function meterAttempt({ answer, brokeOff }: Attempt, call: Call): Promise<Metered> {
  const { route, sent } = call;
  const { toolCalls } = answer;
  const written =
    answer.reasoning + answer.text + toolCalls.map((tool) => tool.name + tool.arguments).join("");
  const worked = brokeOff || written !== "" || (answer.ended && !answer.error);
  if (!answer.usage && !worked) return nothingUsed();

  const reported = answer.usage ?? nothingUsed().usage;
  const usage = { ...reported };
  // Some servers report zeros, and a stream that broke off reports only what it began with.
  if (worked && promptTokens(usage) === 0) usage.input = estimateTokens(sent);
  if (usage.output === 0 || !answer.ended) {
    usage.output = Math.max(usage.output, estimateTokens(written));
  }
  return {
    usage,
    estimated: brokeOff || usage.input !== reported.input || usage.output !== reported.output,
    charged: menuPrice(usage, route) ?? 0,
    spent: answer.cost ?? (await spentOn(usage, answer.hourCacheWrite ?? 0, route)),
    toolCalls,
  };
}

async function spentOn(usage: Usage, hourCacheWrite: number, route: Route) {
  return (await listPrice(usage, hourCacheWrite, route)) ?? menuPrice(usage, route);
}

// Bytes and not characters, since other scripts take more tokens a character.
function estimateTokens(text: string | Buffer): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

function sum(a: Usage, b: Usage): Usage {
  return {
    input: a.input + b.input,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    output: a.output + b.output,
  };
}
