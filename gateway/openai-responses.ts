import { z } from "zod";
import type { ToolCall } from "./gateway-types.js";
import { openaiErrorBody } from "./openai-chat.js";
import { openaiUsage } from "./openai-usage.js";
import { providerError } from "./provider-error.js";
import { sealResponses } from "./sealing/seal-responses.js";
import { isBody, listOf, maybe, text, tokenLimit } from "./tolerant.js";
import type { Answer, AnswerReader, Wire } from "./wire.js";

const parts = listOf(z.object({ text }));
const itemSchema = z.object({
  type: z.string(),
  id: text,
  call_id: text,
  name: text,
  arguments: z.unknown().optional(),
  input: text,
  action: z.unknown().optional(),
  operation: z.unknown().optional(),
  content: parts,
  summary: parts,
});

const responseSchema = z.object({
  status: text,
  output: listOf(itemSchema),
  usage: openaiUsage,
  error: providerError,
});

const eventSchema = z.object({
  type: text,
  item: maybe(itemSchema),
  item_id: text,
  delta: text,
  response: maybe(responseSchema),
  error: providerError,
});

class ResponsesReader implements AnswerReader {
  readonly answer: Answer = { text: "", reasoning: "", toolCalls: [], ended: false };
  private readonly calls = new Map<string | undefined, ToolCall>();

  readEvent(data: unknown): void {
    const event = eventSchema.safeParse(data).data;
    if (!event) return;
    const { type, item, item_id, delta = "", response, error } = event;
    // The reference puts an error's fields on the event itself; real streams nest them.
    this.answer.error ??= error ?? (type === "error" ? providerError.parse(data) : undefined);
    if (item) this.readItem(item);
    if (response) this.readResponse(response);
    if (type === "response.completed" || type === "response.incomplete") this.answer.ended = true;
    if (type === "response.failed") this.answer.error ??= { message: "the response failed" };
    const call = item_id === undefined ? undefined : this.calls.get(item_id);
    if (call) call.arguments += delta;
    else if (type?.includes("reasoning")) this.answer.reasoning += delta;
    // The pieces of a tool call can come before its item, or name none.
    else if (!type?.includes("_call")) this.answer.text += delta;
  }

  readBody(body: unknown): void {
    const response = responseSchema.safeParse(body).data;
    if (!response) return;
    this.readResponse(response);
    this.answer.ended = response.output.length > 0 || response.usage !== undefined;
    for (const { type, summary, content } of response.output) {
      const written = [...summary, ...content].map((part) => part.text).join("");
      this.answer[type === "reasoning" ? "reasoning" : "text"] += written;
    }
  }

  private readResponse({ output, usage, error }: z.infer<typeof responseSchema>): void {
    Object.assign(this.answer, usage);
    this.answer.error ??= error;
    for (const item of output) this.readItem(item);
  }

  /** An item comes up to three times (added, done, in the last event), each more complete. */
  private readItem(item: z.infer<typeof itemSchema>): void {
    if (!item.type.endsWith("_call")) return;
    const sent = item.arguments ?? item.input ?? item.action ?? item.operation ?? "";
    const ids = [item.call_id, item.id].filter((id) => id !== undefined);
    let call = this.calls.get(ids[0]);
    if (!call) {
      call = {
        id: ids[0] ?? "",
        name: item.name ?? item.type.replace(/_call$/, ""),
        arguments: "",
      };
      this.answer.toolCalls.push(call);
    }
    for (const id of ids) this.calls.set(id, call);
    if (sent !== "") call.arguments = typeof sent === "string" ? sent : JSON.stringify(sent);
  }
}

export const openaiResponses: Wire = {
  protocol: "openai-responses",
  root: "/v1",
  endpoints: [{ path: "/responses" }],
  // With the second, Codex says that its tools and instructions are inside the input.
  headers: ["openai-beta", "x-openai-internal-codex-responses-lite"],
  seal: sealResponses,
  outputLimit: (request) => tokenLimit(request.max_output_tokens),
  reader: () => new ResponsesReader(),
  errorBody: openaiErrorBody,
  // Both, as OpenAI sends them: its SDK raises the first, and Codex reads the second.
  errorEvents(problem) {
    const { code, message } = problem;
    const response = { object: "response", status: "failed", output: [], error: { code, message } };
    return [
      { type: "error", code, message, param: null, ...openaiErrorBody(problem) },
      { type: "response.failed", response },
    ].map((data) => ({ event: data.type, data: JSON.stringify(data) }));
  },
  isErrorEvent: (_name, data) =>
    isBody(data) && (data.type === "error" || data.type === "response.failed"),
};
