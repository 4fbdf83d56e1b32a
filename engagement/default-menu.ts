import type { MenuEntry } from "../gateway/gateway-types.js";

/** Dollars per million tokens, frozen from the list prices in genai-prices 0.1. */
export const defaultMenu: MenuEntry[] = [
  { model: "openai/gpt-5.6-terra", input: 2, output: 12 },
  { model: "openai/gpt-5.6-luna", input: 0.2, output: 1.2 },
  { model: "anthropic/claude-sonnet-5", input: 2, output: 10 },
  { model: "anthropic/claude-haiku-4-5", input: 1, output: 5 },
  { model: "gemini/gemini-3-flash-preview", input: 0.5, output: 3 },
  { model: "gemini/gemini-3.1-flash-lite", input: 0.25, output: 1.5 },
];
