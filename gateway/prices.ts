import type { Usage } from "./gateway-types.js";
import type { Route } from "./routes.js";

export function promptTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return input + cacheRead + cacheWrite;
}

/** Dollars at the menu's prices, which know no cache discount. Only a bot's routes have them. */
export function menuPrice(usage: Usage, { entry }: Route): number | null {
  return entry ? (promptTokens(usage) * entry.input + usage.output * entry.output) / 1e6 : null;
}

/** Dollars at the prices in `botyard.yaml`, or else at those of genai-prices. */
export async function listPrice(usage: Usage, hourCacheWrite: number, { name, provider }: Route) {
  const own = provider.prices.get(name);
  if (own) {
    const { input, output, cache_read = input, cache_write = input } = own;
    const cached = usage.cacheRead * cache_read + usage.cacheWrite * cache_write;
    return (usage.input * input + cached + usage.output * output) / 1e6;
  }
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
