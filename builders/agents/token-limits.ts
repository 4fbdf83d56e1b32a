const unlistedContext = 128_000;
// A listed window can count the output too, and OpenAI charges double for prompts past 272,000.
const largestContext = 262_144;
const largestOutput = 32_000;

/** What an agent that knows nothing of a model behind the gateway is told of it. */
export async function tokenLimits(modelName: string): Promise<{ context: number; output: number }> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  const where = modelName.includes("/") ? { providerId: "openrouter" } : {};
  const listed = calcPrice({}, modelName, where)?.model.context_window;
  const context = Math.min(listed ?? unlistedContext, largestContext);
  return { context, output: Math.min(Math.floor(context / 8), largestOutput) };
}
