import type { Message, PlainRequest } from "../message.js";
import { called, said, textOf } from "./content.js";
import { argumentsOf, type Fields, fieldsOf, itemsOf, stringOf } from "./fields.js";

function messagesOf(input: unknown): Message[] {
  const item = fieldsOf(input);
  const type = stringOf(item.type);
  const id = stringOf(item.call_id ?? item.id);
  if (type === "reasoning" || type === "additional_tools") return [];
  if (type.endsWith("_call")) {
    const given = item.arguments ?? item.input ?? item.action ?? item.operation;
    return [called(id, stringOf(item.name) || type.replace(/_call$/, ""), argumentsOf(given))];
  }
  if (type.endsWith("_output")) {
    const text = textOf(item.output ?? item.tools);
    return [{ role: "tool", id, name: "", text, error: item.status === "failed" }];
  }
  return said(item.role, item.content ?? input);
}

function toolsOf(declared: unknown): object[] {
  const { type, tools, ...tool } = fieldsOf(declared);
  if (type !== "namespace") return [{ name: type, ...tool }];
  return itemsOf(tools).flatMap(toolsOf);
}

export function readResponses(request: Fields): PlainRequest {
  const input = itemsOf(request.input);
  const added = input.map(fieldsOf).filter(({ type }) => type === "additional_tools");
  return {
    tools: [request, ...added].flatMap(({ tools }) => itemsOf(tools)).flatMap(toolsOf),
    messages: [...said("system", request.instructions), ...input.flatMap(messagesOf)],
  };
}
