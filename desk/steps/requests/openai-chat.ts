import type { Message, PlainRequest } from "../message.js";
import { called, said, textOf } from "./content.js";
import { argumentsOf, type Fields, fieldsOf, itemsOf, stringOf } from "./fields.js";

function callOf(id: unknown, { name, arguments: given, input }: Fields): Message {
  return called(stringOf(id), stringOf(name), argumentsOf(given ?? input));
}

function messagesOf(message: Fields): Message[] {
  const { role, content, refusal, tool_calls, function_call } = message;
  if (role === "tool" || role === "function") {
    const [id, name] = [stringOf(message.tool_call_id), stringOf(message.name)];
    return [{ role: "tool", id, name, text: textOf(content), error: false }];
  }
  const parts = itemsOf(content ?? refusal).filter((part) => fieldsOf(part).type !== "thinking");
  const calls = itemsOf(tool_calls).map(fieldsOf);
  return [
    ...said(role, parts),
    ...calls.map((call) => callOf(call.id, fieldsOf(call.function ?? call.custom))),
    ...itemsOf(function_call).map((call) => callOf("", fieldsOf(call))),
  ];
}

export function readChat({ tools, functions, messages }: Fields): PlainRequest {
  const declared = itemsOf(tools ?? functions).map(fieldsOf);
  return {
    tools: declared.map((tool) => fieldsOf(tool.function ?? tool.custom ?? tool)),
    messages: itemsOf(messages).map(fieldsOf).flatMap(messagesOf),
  };
}
