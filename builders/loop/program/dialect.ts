import type OpenAI from "openai";
import type { Effort, ToolCall } from "../../../gateway/gateway-types.js";
import type { Tool } from "./tool.js";

/** What every request of a build has in common. */
export type Line = {
  client: OpenAI;
  model: string;
  effort: Effort | undefined;
  tools: readonly Tool[];
};

export type Reply<Item> = {
  /** The reply as it is to be handed back on later turns. */
  items: Item[];
  text: string;
  calls: ToolCall[];
  /** It ran into the limit on output. */
  cutOff: boolean;
};

/** One protocol's way to hold a conversation, which is a list of its own items. */
export type Dialect<Item> = {
  message(role: "system" | "user", text: string): Item;
  result(call: ToolCall, text: string): Item;
  ask(items: Item[]): Promise<Reply<Item>>;
};
