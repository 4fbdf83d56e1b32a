import type { Effort, MenuEntry } from "../gateway/gateway-types.js";

// OpenAI's chat endpoint refuses these models function tools unless it is sent the effort `none`.
const noneFirst: Effort[] = ["none", "low", "medium", "high"];

/** Dollars per million tokens: the list prices of 2026-12-25 in genai-prices 0.1.13. */
export const defaultMenu: MenuEntry[] = [
  { model: "openai/gpt-5.6-sol", input: 4, output: 20, reasoning_effort: noneFirst },
  { model: "openai/gpt-5.6-terra", input: 2, output: 12, reasoning_effort: noneFirst },
  { model: "openai/gpt-4.1-mini", input: 0.4, output: 1.6 },
  { model: "openai/gpt-5.6-luna", input: 0.2, output: 1.2, reasoning_effort: noneFirst },
  { model: "openai/gpt-6-luna", input: 0.1, output: 0.5, reasoning_effort: noneFirst },

  { model: "anthropic/claude-opus-5-5", input: 4, output: 20 },
  { model: "anthropic/claude-sonnet-5-5", input: 2, output: 10 },
  { model: "anthropic/claude-haiku-4-5", input: 1, output: 5 },
  { model: "anthropic/claude-haiku-5-5", input: 0.1, output: 0.5 },

  { model: "gemini/gemini-3.1-pro-preview", input: 2, output: 12 },
  { model: "gemini/gemini-3.8-flash", input: 0.75, output: 3.75 },
  { model: "gemini/gemini-3.5-flash-lite", input: 0.3, output: 2.5 },
  { model: "gemini/gemini-3.1-flash-lite", input: 0.25, output: 1.5 },

  { model: "openrouter/moonshotai/kimi-k3", input: 3, output: 15 },
  { model: "openrouter/z-ai/glm-5.2", input: 1.4, output: 4.4 },
  { model: "openrouter/deepseek/deepseek-v4-pro", input: 0.435, output: 0.87 },
  { model: "openrouter/qwen/qwen3.6-27b", input: 0.289, output: 2.4 },
  { model: "openrouter/deepseek/deepseek-v4-flash", input: 0.0983, output: 0.1966 },
  { model: "openrouter/google/gemma-4-31b-it", input: 0.09, output: 0.34 },
  { model: "openrouter/openai/gpt-oss-120b", input: 0.039, output: 0.18 },
];
