import type { Protocol, ToolCall } from "../../gateway/gateway-types.js";
import { digest } from "./digest.js";
import type { Message, PlainRequest, ToolResult } from "./message.js";
import { readMessages } from "./requests/anthropic-messages.js";
import type { Fields } from "./requests/fields.js";
import { readGemini } from "./requests/gemini.js";
import { readChat } from "./requests/openai-chat.js";
import { readResponses } from "./requests/openai-responses.js";

const readers: Record<Protocol, (request: Fields) => PlainRequest> = {
  "openai-chat": readChat,
  "openai-responses": readResponses,
  "anthropic-messages": readMessages,
  gemini: readGemini,
};

/** `tools` has the definitions as JSON, one a line. */
export type SetUp = { role: "tools" | "system"; text: string; digest: string };

/** `answers` is the call in the same history that a tool result belongs to. */
export type Entry = { message: Message; digest: string; answers?: ToolCall | undefined };

/** A request, made ready to be compared with earlier ones. */
export type History = {
  /** The tools, and the system messages before all others. */
  setUp: SetUp[];
  /** The digest of the tools, or empty if there are none. */
  tools: string;
  entries: Entry[];
};

function withWholeTurns(messages: Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (message.role === "assistant" && last?.role === "assistant") {
      last.text += message.text;
      last.toolCalls.push(...message.toolCalls);
    } else if (message.role === "tool" || message.text || "toolCalls" in message) {
      joined.push(message);
    }
  }
  return joined;
}

/** No model makes more calls at once, and a search through more would hold up the gateway. */
const mostOpenCalls = 256;

/** Gemini's calls have no ids, and some providers give every call the same one. */
function takeCall(open: ToolCall[], { id, name }: ToolResult): ToolCall | undefined {
  const byId = id ? open.findIndex((call) => call.id === id) : -1;
  const index = byId >= 0 ? byId : open.findIndex((call) => call.name === name);
  return index < 0 ? undefined : open.splice(index, 1)[0];
}

function entriesOf(messages: Message[]): Entry[] {
  let open: ToolCall[] = [];
  return messages.map((message) => {
    const { role, text } = message;
    if (role === "tool") {
      const answers = takeCall(open, message);
      const owner = message.id || answers?.arguments || "";
      return { message, answers, digest: digest(`${role} ${owner.length} ${owner}${text}`) };
    }
    if (role !== "assistant") return { message, digest: digest(`${role} ${text}`) };
    open = message.toolCalls.slice(0, mostOpenCalls);
    const fields = message.toolCalls.flatMap((call) => [call.id, call.name, call.arguments]);
    const lengths = fields.map((field) => field.length);
    return { message, digest: digest(`${role} ${lengths} ${fields.join("")}${text}`) };
  });
}

export function historyOf(protocol: Protocol, request: Fields): History {
  const { tools, messages: blocks } = readers[protocol](request);
  const messages = withWholeTurns(blocks);
  const firstOther = messages.findIndex(({ role }) => role !== "system");
  const system = messages.splice(0, firstOther < 0 ? messages.length : firstOther);
  const setUp = system.map(({ text }): SetUp => ({ role: "system", text, digest: digest(text) }));
  const text = tools.map((tool) => JSON.stringify(tool)).join("\n");
  const toolsDigest = text && digest(`tools ${text}`);
  if (text) setUp.unshift({ role: "tools", text, digest: toolsDigest });
  return { setUp, tools: toolsDigest, entries: entriesOf(messages) };
}
