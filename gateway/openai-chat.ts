import { z } from "zod";
import type { ToolCall } from "./gateway-types.js";
import { openaiUsage } from "./openai-usage.js";
import { errorIn, providerError } from "./provider-error.js";
import { sealChat } from "./sealing/seal-chat.js";
import { count, isBody, listOf, maybe, text, tokenLimit } from "./tolerant.js";
import type { Answer, AnswerReader, Body, Problem, Wire } from "./wire.js";

const askedForUsage = z.object({ stream_options: z.object({ include_usage: z.literal(true) }) });
const usageOnlyChunk = z.object({
  choices: z.tuple([]).nullish(),
  error: z.null().optional(),
});

const functionCall = maybe(z.object({ name: text, arguments: text }));
const toolCallSchema = z.object({
  index: count,
  id: text,
  function: functionCall,
  custom: maybe(z.object({ name: text, input: text })),
});

// Mistral sends content as a list of parts.
const part = z.object({ text, thinking: listOf(z.object({ text })) });
const prose = z.preprocess(
  (sent) => (typeof sent === "string" ? [{ text: sent }] : sent),
  listOf(part),
);
const messageSchema = z.object({
  content: prose,
  reasoning: text,
  reasoning_content: text,
  refusal: text,
  tool_calls: listOf(toolCallSchema),
  function_call: functionCall,
});

const completionSchema = z.object({
  choices: listOf(
    z.object({
      index: count,
      delta: maybe(messageSchema),
      message: maybe(messageSchema),
      finish_reason: text,
      usage: openaiUsage,
      error: providerError,
    }),
  ),
  usage: openaiUsage,
  error: providerError,
});

class ChatReader implements AnswerReader {
  readonly answer: Answer = { text: "", reasoning: "", toolCalls: [], ended: false };
  private readonly openCalls = new Map<string, { id?: string; call: ToolCall }>();

  readEvent(data: unknown): void {
    if (data === "[DONE]") this.answer.ended = true;
    const chunk = completionSchema.safeParse(data).data;
    if (!chunk) return;
    // Moonshot puts usage inside the last choice.
    Object.assign(this.answer, chunk.usage ?? chunk.choices[0]?.usage);
    this.answer.error ??= chunk.error;
    for (const { index = 0, delta, message, finish_reason, error } of chunk.choices) {
      this.answer.error ??= error;
      if (finish_reason === "error") this.answer.error ??= { message: "the model failed" };
      else if (finish_reason || message) this.answer.ended = true;
      const part = delta ?? message;
      if (part) this.readMessage(index, part);
    }
  }

  readBody(body: unknown): void {
    this.readEvent(body);
  }

  private readMessage(choice: number, message: z.infer<typeof messageSchema>): void {
    const { content, reasoning, reasoning_content, refusal, tool_calls, function_call } = message;
    const thoughts = content.flatMap(({ thinking }) => thinking);
    this.answer.text += [...content.map(({ text }) => text), refusal].join("");
    this.answer.reasoning += thoughts.map(({ text }) => text).join("");
    this.answer.reasoning += reasoning ?? reasoning_content ?? "";
    if (function_call) this.addToCall(`${choice}`, undefined, function_call);
    tool_calls.forEach(({ index, id, function: called, custom }, position) => {
      const piece = called ?? { name: custom?.name, arguments: custom?.input };
      this.addToCall(`${choice}/${index ?? position}`, id, piece);
    });
  }

  private addToCall(slot: string, id: string | undefined, piece: Partial<ToolCall>): void {
    let open = this.openCalls.get(slot);
    // Gemini leaves out the index, so only a new id tells one call from the next.
    if (!open || (id && id !== open.id && piece.name)) {
      open = { id, call: { id: id ?? "", name: "", arguments: "" } };
      this.openCalls.set(slot, open);
      this.answer.toolCalls.push(open.call);
    }
    open.call.name ||= piece.name ?? "";
    open.call.arguments += piece.arguments ?? "";
  }
}

export function openaiErrorBody({ status, code, message }: Problem): Body {
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { error: { message, type, param: null, code } };
}

export const openaiChat: Wire = {
  protocol: "openai-chat",
  root: "/v1",
  endpoints: [{ path: "/chat/completions" }],
  headers: [],
  seal: sealChat,
  outputLimit({ max_tokens, max_completion_tokens }) {
    const limits = [max_tokens, max_completion_tokens].flatMap((it) => tokenLimit(it) ?? []);
    return limits.length > 0 ? Math.max(...limits) : undefined;
  },
  usageOnRequest: {
    ask(request) {
      if (!request.stream) return request;
      const options = isBody(request.stream_options) ? request.stream_options : {};
      return { ...request, stream_options: { ...options, include_usage: true } };
    },
    // Such a chunk has no choices, which breaks a caller that reads `choices[0]` of each.
    isUnasked: (request, event) =>
      isBody(event) &&
      isBody(event.usage) &&
      usageOnlyChunk.safeParse(event).success &&
      !askedForUsage.safeParse(request).success,
  },
  reader: () => new ChatReader(),
  errorBody: openaiErrorBody,
  errorEvents: (problem) => [{ data: JSON.stringify(openaiErrorBody(problem)) }],
  isErrorEvent: (_name, data) => errorIn(data) !== undefined,
};
