import type { Message, PlainRequest } from "../message.js";
import { called, said, textOf } from "./content.js";
import { argumentsOf, type Fields, fieldsOf, itemsOf, stringOf } from "./fields.js";

// Google takes each field's name in camel case and in snake case.

function resultOf({ id, name, response, parts }: Fields): Message {
  const fields = fieldsOf(response);
  const values = Object.values(fields);
  const shown =
    values.length === 1 && typeof values[0] === "string" ? values[0] : JSON.stringify(fields);
  const text = textOf([shown, ...itemsOf(parts)]);
  return { role: "tool", id: stringOf(id), name: stringOf(name), text, error: "error" in fields };
}

function messagesOf({ role, parts }: Fields): Message[] {
  return itemsOf(parts).flatMap((given) => {
    const { thoughtSignature: _, thought_signature: __, thought, ...part } = fieldsOf(given);
    const result = part.functionResponse ?? part.function_response;
    if (result) return resultOf(fieldsOf(result));
    const call = part.functionCall ?? part.function_call;
    if (call) {
      const { id, name, args } = fieldsOf(call);
      return called(stringOf(id), stringOf(name), argumentsOf(args));
    }
    const isReasoning = role === "model" && thought;
    return isReasoning || Object.keys(part).length === 0 ? [] : said(role, part);
  });
}

function toolsOf(tool: Fields): object[] {
  const declared = itemsOf(tool.functionDeclarations ?? tool.function_declarations).map(fieldsOf);
  return declared.map(({ parametersJsonSchema, ...rest }) => {
    return { ...rest, parameters: rest.parameters ?? parametersJsonSchema };
  });
}

export function readGemini(request: Fields): PlainRequest {
  const system = request.systemInstruction ?? request.system_instruction;
  return {
    tools: itemsOf(request.tools).map(fieldsOf).flatMap(toolsOf),
    messages: [
      ...said("system", fieldsOf(system).parts ?? system),
      ...itemsOf(request.contents).map(fieldsOf).flatMap(messagesOf),
    ],
  };
}
