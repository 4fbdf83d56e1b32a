import type { ToolCall } from "../../gateway/gateway-types.js";
import type { StoredText } from "./text-store.js";

/** One of the `toolCalls` of a `model` step. */
export type CallPlace = { step: number; index: number };

export type LoggedMessage = {
  /** It stood among messages that the model had been sent before: a rewrite or an insertion. */
  earlier?: true;
} & (
  | ({ role: "tools" | "system" | "user" } & StoredText)
  | ({ role: "tool"; id: string; of?: CallPlace; error?: true } & StoredText)
  /** What a history gave as the model's, and the gateway never saw. `of` is the call as it was. */
  | { role: "assistant"; unseen: true; text: string; toolCalls: (ToolCall & { of?: CallPlace })[] }
);

/** What the log keeps of a call's words. */
export type Exchange = {
  /** The step of the first call in this agent's conversation. */
  thread: number;
  /** The step whose history this one adds to. */
  continues?: number;
  /** The step whose history this one sent again, as a retry does. */
  repeats?: number;
  /** The step whose answer took the place of the history. */
  summarised_by?: number;
  /** On the first call of a sub-agent. */
  started_by?: CallPlace;
  /** Only those that are new. */
  messages: LoggedMessage[];
  /** The request could not be read, so its messages are missing. */
  unread?: true;
  text: string;
  reasoning: string;
};
