import { z } from "zod";
import type { Usage } from "./gateway-types.js";
import { errorIn, providerError } from "./provider-error.js";
import { sealGemini } from "./sealing/seal-gemini.js";
import { count, isBody, listOf, maybe, text, tokenLimit } from "./tolerant.js";
import type { Answer, AnswerReader, Body, Problem, Wire } from "./wire.js";

const usageSchema = z
  .object({
    promptTokenCount: count,
    cachedContentTokenCount: count,
    toolUsePromptTokenCount: count,
    candidatesTokenCount: count,
    thoughtsTokenCount: count,
  })
  .transform((usage): Usage | undefined => {
    const { promptTokenCount: prompt, toolUsePromptTokenCount: toolResults = 0 } = usage;
    if (prompt === undefined) return undefined;
    const cacheRead = Math.min(usage.cachedContentTokenCount ?? 0, prompt);
    const output = (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0);
    return { input: prompt - cacheRead + toolResults, cacheRead, cacheWrite: 0, output };
  });

const partSchema = z.object({
  text,
  thought: maybe(z.boolean()),
  functionCall: maybe(z.object({ id: text, name: text, args: z.unknown().optional() })),
});

const chunkSchema = z.object({
  candidates: listOf(
    z.object({ content: maybe(z.object({ parts: listOf(partSchema) })), finishReason: text }),
  ),
  promptFeedback: maybe(z.object({ blockReason: text })),
  usageMetadata: maybe(usageSchema),
  error: providerError,
});

class GeminiReader implements AnswerReader {
  readonly answer: Answer = { text: "", reasoning: "", toolCalls: [], ended: false };

  readEvent(data: unknown): void {
    const chunk = chunkSchema.safeParse(data).data;
    if (!chunk) return;
    // Each chunk repeats the running totals.
    this.answer.usage = chunk.usageMetadata ?? this.answer.usage;
    this.answer.error ??= chunk.error;
    if (chunk.promptFeedback?.blockReason) this.answer.ended = true;
    for (const { content, finishReason } of chunk.candidates) {
      if (finishReason) this.answer.ended = true;
      for (const part of content?.parts ?? []) this.readPart(part);
    }
  }

  readBody(body: unknown): void {
    this.readEvent(body);
    this.answer.ended ||= this.answer.usage !== undefined;
  }

  private readPart({ text = "", thought, functionCall }: z.infer<typeof partSchema>): void {
    this.answer[thought ? "reasoning" : "text"] += text;
    if (!functionCall) return;
    const { id = "", name = "", args } = functionCall;
    this.answer.toolCalls.push({ id, name, arguments: JSON.stringify(args ?? {}) });
  }
}

const statusNames: Record<number, string> = { 401: "UNAUTHENTICATED", 404: "NOT_FOUND" };

function errorBody({ status: code, message }: Problem): Body {
  const status = statusNames[code] ?? (code >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT");
  return { error: { code, message, status } };
}

export const gemini: Wire = {
  protocol: "gemini",
  root: "/v1beta",
  endpoints: [
    { path: "/models/{model}:generateContent" },
    { path: "/models/{model}:streamGenerateContent?alt=sse" },
    { path: "/models/{model}:countTokens", free: true },
  ],
  headers: [],
  seal: sealGemini,
  outputLimit: ({ generationConfig: config }) =>
    isBody(config) ? tokenLimit(config.maxOutputTokens) : undefined,
  reader: () => new GeminiReader(),
  errorBody,
  errorEvents: (problem) => [{ data: JSON.stringify(errorBody(problem)) }],
  isErrorEvent: (_name, data) => typeof errorIn(data)?.code === "number",
};
