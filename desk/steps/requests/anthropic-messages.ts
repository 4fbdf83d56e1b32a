import type { Message, PlainRequest } from "../message.js";
import { called, said, textOf } from "./content.js";
import { argumentsOf, type Fields, fieldsOf, itemsOf, stringOf } from "./fields.js";

function messagesOf({ role, content }: Fields): Message[] {
  return itemsOf(content).flatMap((part): Message | Message[] => {
    const block = fieldsOf(part);
    switch (block.type) {
      case "thinking":
      case "redacted_thinking":
        return [];
      case "tool_use":
        return called(stringOf(block.id), stringOf(block.name), argumentsOf(block.input));
      case "tool_result": {
        const [id, text] = [stringOf(block.tool_use_id), textOf(block.content)];
        return { role: "tool", id, name: "", text, error: block.is_error === true };
      }
      default:
        return said(role, part);
    }
  });
}

function toolOf({ cache_control: _, input_schema, ...tool }: Fields): object {
  return { ...tool, parameters: input_schema };
}

export function readMessages({ tools, system, messages }: Fields): PlainRequest {
  return {
    tools: itemsOf(tools).map(fieldsOf).map(toolOf),
    messages: [...said("system", system), ...itemsOf(messages).map(fieldsOf).flatMap(messagesOf)],
  };
}
