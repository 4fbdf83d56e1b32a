/**
 * Over chat completions, OpenAI's later reasoning models refuse tools unless reasoning is off, and
 * the earlier ones lose their reasoning between turns.
 */
export function protocolFor(modelName: string): "openai-chat" | "openai-responses" {
  return /^(gpt-[5-9]|o\d)(?!.*-chat)/.test(modelName) ? "openai-responses" : "openai-chat";
}
