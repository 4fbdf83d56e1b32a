import { randomUUID } from "node:crypto";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { ToolCall } from "../../../gateway/gateway-types.js";
import { type CallPiece, chunkSchema, type ReasoningPiece } from "./chat-chunk.js";
import type { Reply } from "./dialect.js";
import { wellFormed } from "./tool.js";

type Call = ToolCall & Partial<Pick<CallPiece, "index" | "extra_content">>;

const joined = (start?: string, rest?: string) =>
  rest === undefined ? start : (start ?? "") + rest;

/** Puts a streamed message together, with the reasoning that providers want to see again. */
export class ChatReply {
  private text = "";
  private reasoning: string | undefined;
  private reasoningContent: string | undefined;
  private extra: CallPiece["extra_content"];
  private finish: string | undefined;
  private readonly details: ReasoningPiece[] = [];
  private readonly calls: Call[] = [];

  add(chunk: unknown): void {
    const [choice] = chunkSchema.parse(chunk).choices;
    this.finish = choice?.finish_reason ?? this.finish;
    if (!choice?.delta) return;
    const { delta } = choice;
    this.text += delta.content ?? "";
    this.reasoning = joined(this.reasoning, delta.reasoning);
    this.reasoningContent = joined(this.reasoningContent, delta.reasoning_content);
    this.extra = delta.extra_content ?? this.extra;
    for (const piece of delta.reasoning_details) this.addReasoning(piece);
    for (const piece of delta.tool_calls) this.addCall(piece);
  }

  /** A signature comes last and covers its whole block, so the block's pieces must be joined. */
  private addReasoning(piece: ReasoningPiece): void {
    const last = this.details.at(-1);
    const isSame = last && last.type === piece.type && last.index === piece.index;
    if (!isSame || last.signature || piece.type === "reasoning.encrypted") {
      this.details.push(piece);
      return;
    }
    last.text = joined(last.text, piece.text);
    last.summary = joined(last.summary, piece.summary);
    last.signature = piece.signature ?? last.signature;
  }

  /** Gemini gives its calls no index, or all the same one, and at times no id. */
  private addCall({ index, id, function: part, extra_content }: CallPiece): void {
    let call = this.calls.findLast((known) => index === undefined || known.index === index);
    const name = part?.name;
    const isNext = name && call?.name && (id ? id !== call.id : index === undefined);
    if (!call || isNext) {
      call = { index, id: "", name: "", arguments: "" };
      this.calls.push(call);
    }
    call.id ||= id ?? "";
    call.name ||= name ?? "";
    call.arguments += part?.arguments ?? "";
    call.extra_content ??= extra_content;
  }

  whole(): Reply<ChatCompletionMessageParam> {
    const { text, details } = this;
    // Mistral takes only ids of nine letters and digits.
    const newId = () => randomUUID().replaceAll("-", "").slice(0, 9);
    const calls = this.calls.map((call) => ({ ...call, id: call.id || newId() }));
    const toolCalls = calls.map((call) => ({
      id: call.id,
      type: "function" as const,
      function: wellFormed(call),
      extra_content: call.extra_content,
    }));
    const message = {
      role: "assistant" as const,
      content: text.trim() ? text : null,
      ...(calls.length > 0 && { tool_calls: toolCalls }),
      ...(details.length > 0 ? { reasoning_details: details } : { reasoning: this.reasoning }),
      reasoning_content: this.reasoningContent,
      extra_content: this.extra,
    };
    // Providers reject a message with nothing in it.
    const items = message.content === null && calls.length === 0 ? [] : [message];
    return { items, text, calls, cutOff: this.finish === "length" };
  }
}
