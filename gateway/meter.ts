import type { ModelCall, Usage } from "./gateway-types.js";
import type { Route } from "./routes.js";
import type { Answer } from "./wire.js";

type Metered = Pick<ModelCall, "usage" | "estimated" | "charged" | "spent" | "toolCalls">;

export function nothingUsed(): Metered {
  const usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  return { usage, estimated: false, charged: 0, spent: 0, toolCalls: [] };
}

export async function meter(answer: Answer, request: string, route: Route): Promise<Metered> {
  const { toolCalls } = answer;
  const written =
    answer.reasoning + answer.text + toolCalls.map((call) => call.name + call.arguments).join("");
  const produced = written !== "" || (answer.ended && !answer.error);
  if (!answer.usage && !produced) return nothingUsed();

  const reported = answer.usage ?? nothingUsed().usage;
  const usage = { ...reported };
  // Some servers report zeros, and a stream that broke off reports only what it began with.
  if (produced && promptTokens(usage) === 0) usage.input = estimateTokens(request);
  if (usage.output === 0 || !answer.ended) {
    usage.output = Math.max(usage.output, estimateTokens(written));
  }
  const { input = 0, output = 0 } = route.prices ?? {};
  return {
    usage,
    estimated: usage.input !== reported.input || usage.output !== reported.output,
    charged: (promptTokens(usage) * input + usage.output * output) / 1e6,
    spent: await listPrice(usage, answer.hourCacheWrite ?? 0, route),
    toolCalls,
  };
}

function promptTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return input + cacheRead + cacheWrite;
}

// Bytes and not characters, since other scripts take more tokens a character.
function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

export async function listPrice(usage: Usage, hourCacheWrite: number, { name, provider }: Route) {
  // A megabyte of prices, which a run that calls no model should not have to load.
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const providerId = provider.priceList ?? findProvider({ providerApiUrl: provider.apiUrl })?.id;
  if (!providerId) return null;
  const tokens = {
    input_tokens: promptTokens(usage),
    cache_read_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite,
    cache_write_1h_tokens: Math.min(hourCacheWrite, usage.cacheWrite),
    output_tokens: usage.output,
  };
  return calcPrice(tokens, name, { providerId })?.total_price ?? null;
}
