import { z } from "zod";
import { providerError } from "./failure.js";
import type { ToolCall } from "./gateway-types.js";
import { openaiErrorBody } from "./openai-chat.js";
import { openaiUsage } from "./openai-usage.js";
import { listOf, maybe, text } from "./tolerant.js";
import type { Answer, AnswerReader, Wire } from "./wire.js";

const toolSchema = z.object({
  type: text,
  execution: text,
  environment: maybe(z.object({ type: text })),
  tools: listOf(z.unknown()),
});

// Tools can also be declared inside the input, as Codex does.
const requestSchema = z.object({
  tools: listOf(z.unknown()),
  input: listOf(z.object({ tools: listOf(z.unknown()) })),
});

function providerSide(declared: unknown): string[] {
  const tool = toolSchema.safeParse(declared).data;
  const type = tool?.type ?? "untyped";
  if (tool && type === "namespace") return tool.tools.flatMap(providerSide);
  const clientSide =
    ["function", "custom", "local_shell", "apply_patch"].includes(type) ||
    (type === "shell" && (!tool?.environment || tool.environment.type === "local")) ||
    (type === "tool_search" && tool?.execution === "client");
  return clientSide ? [] : [type];
}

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
    else this.answer.text += delta;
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
    this.answer.usage = usage ?? this.answer.usage;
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
  endpoints: [{ path: "/responses" }],
  // With the second, Codex says that its tools and instructions are inside the input.
  headers: ["openai-beta", "x-openai-internal-codex-responses-lite"],
  providerSideTools(request) {
    const { tools, input } = requestSchema.parse(request);
    return [...tools, ...input.flatMap((item) => item.tools)].flatMap(providerSide);
  },
  reader: () => new ResponsesReader(),
  errorBody: openaiErrorBody,
  errorEvent(problem) {
    const { code, message } = problem;
    const data = { type: "error", code, message, param: null, ...openaiErrorBody(problem) };
    return { event: "error", data: JSON.stringify(data) };
  },
};
