import { z } from "zod";
import type { ToolCall } from "./gateway-types.js";
import { providerError } from "./provider-error.js";
import { reportedCost } from "./reported-cost.js";
import { sealMessages } from "./sealing/seal-messages.js";
import { count, listOf, maybe, text, tokenLimit } from "./tolerant.js";
import type { Answer, AnswerReader, Body, Problem, Wire } from "./wire.js";

const tokens = z.object({
  input_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  output_tokens: count,
});
const usageSchema = tokens
  .extend({
    cache_creation: maybe(z.object({ ephemeral_1h_input_tokens: count })),
    iterations: listOf(tokens.extend({ type: text })),
  })
  .loose();

const blockSchema = z.object({
  type: text,
  id: text,
  name: text,
  input: z.unknown().optional(),
  text,
  thinking: text,
  partial_json: text,
});
const messageSchema = z.object({
  content: listOf(blockSchema),
  usage: maybe(usageSchema),
  error: providerError,
});
const eventSchema = z.object({
  type: text,
  index: count,
  message: maybe(messageSchema),
  content_block: maybe(blockSchema),
  delta: maybe(blockSchema),
  usage: maybe(usageSchema),
  error: providerError,
});

class MessagesReader implements AnswerReader {
  readonly answer: Answer = { text: "", reasoning: "", toolCalls: [], ended: false };
  private readonly calls = new Map<number, { call: ToolCall; streamed: string }>();
  private readonly totals: Partial<z.infer<typeof tokens>> = {};

  readEvent(data: unknown): void {
    const event = eventSchema.safeParse(data).data;
    if (!event) return;
    const { type, index = 0, message, content_block, delta, usage, error } = event;
    this.answer.error ??= error;
    if (message) this.readMessage(message);
    if (content_block) this.readBlock(content_block, index);
    if (delta) this.readBlock(delta, index);
    if (usage) this.readUsage(usage);
    if (type === "message_stop") this.answer.ended = true;
  }

  readBody(body: unknown): void {
    const message = messageSchema.safeParse(body).data;
    if (!message) return;
    this.readMessage(message);
    this.answer.ended = message.content.length > 0 || message.usage !== undefined;
  }

  private readMessage({ content, usage, error }: z.infer<typeof messageSchema>): void {
    this.answer.error ??= error;
    for (const [index, block] of content.entries()) this.readBlock(block, index);
    if (usage) this.readUsage(usage);
  }

  private readBlock(block: z.infer<typeof blockSchema>, index: number): void {
    this.answer.text += block.text ?? "";
    this.answer.reasoning += block.thinking ?? "";
    if (block.type === "tool_use") {
      const call = {
        id: block.id ?? "",
        name: block.name ?? "",
        arguments: JSON.stringify(block.input ?? {}),
      };
      this.calls.set(index, { call, streamed: "" });
      this.answer.toolCalls.push(call);
    }
    const open = this.calls.get(index);
    if (open && block.partial_json) {
      open.streamed += block.partial_json;
      open.call.arguments = open.streamed;
    }
  }

  /** Counts are running totals, and a later event leaves out those that have not changed. */
  private readUsage(usage: z.infer<typeof usageSchema>): void {
    // Compaction is billed, but is not part of the top-level counts.
    const compactions = usage.iterations.filter(({ type }) => type === "compaction");
    const total = (field: keyof typeof this.totals): number => {
      const reported = usage[field] ?? this.totals[field] ?? 0;
      this.totals[field] = reported;
      return compactions.reduce((sum, compaction) => sum + (compaction[field] ?? 0), reported);
    };
    this.answer.usage = {
      input: total("input_tokens"),
      cacheRead: total("cache_read_input_tokens"),
      cacheWrite: total("cache_creation_input_tokens"),
      output: total("output_tokens"),
    };
    this.answer.cost = reportedCost(usage) ?? this.answer.cost;
    this.answer.hourCacheWrite =
      usage.cache_creation?.ephemeral_1h_input_tokens ?? this.answer.hourCacheWrite;
  }
}

const errorTypes: Record<number, string> = {
  401: "authentication_error",
  404: "not_found_error",
  413: "request_too_large",
};

function errorBody({ status, message }: Problem): Body {
  const type = errorTypes[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message } };
}

export const anthropicMessages: Wire = {
  protocol: "anthropic-messages",
  root: "/v1",
  endpoints: [{ path: "/messages" }, { path: "/messages/count_tokens", free: true }],
  headers: ["anthropic-version", "anthropic-beta"],
  seal: sealMessages,
  outputLimit: (request) => tokenLimit(request.max_tokens),
  reader: () => new MessagesReader(),
  errorBody,
  errorEvents: (problem) => [{ event: "error", data: JSON.stringify(errorBody(problem)) }],
  isErrorEvent: (name) => name === "error",
};
