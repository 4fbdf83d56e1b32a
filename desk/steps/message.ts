import type { ToolCall } from "../../gateway/gateway-types.js";

export type Turn = { role: "assistant"; text: string; toolCalls: ToolCall[] };
export type ToolResult = { role: "tool"; id: string; name: string; text: string; error: boolean };

/** One block of a history, the same in every protocol. */
export type Message = { role: "system" | "user"; text: string } | Turn | ToolResult;

export type PlainRequest = {
  /** Each has a `name`, and as a rule a `description` and `parameters`. */
  tools: object[];
  messages: Message[];
};
