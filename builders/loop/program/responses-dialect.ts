import { randomUUID } from "node:crypto";
import { APIError } from "openai";
import type { Response, ResponseInputItem } from "openai/resources/responses/responses";
import type { Dialect, Line, Reply } from "./dialect.js";
import { wellFormed } from "./tool.js";

export function responsesDialect(line: Line): Dialect<ResponseInputItem> {
  const tools = line.tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    name,
    description,
    parameters,
    strict: false,
  }));
  const cacheKey = randomUUID();
  return {
    message: (role, content) => ({ type: "message", role, content }),
    result: ({ id }, output) => ({ type: "function_call_output", call_id: id, output }),
    async ask(input) {
      const stream = await line.client.responses.create({
        model: line.model,
        ...(line.effort && { reasoning: { effort: line.effort } }),
        input,
        tools,
        store: false,
        include: ["reasoning.encrypted_content"],
        prompt_cache_key: cacheKey,
        stream: true,
      });
      let response: Response | undefined;
      for await (const event of stream) {
        if (event.type === "error") throw failure(event);
        if ("response" in event) response = event.response;
      }
      if (response?.status === "completed" || response?.status === "incomplete") {
        return replyOf(response);
      }
      throw failure(response?.error ?? { message: "the answer broke off" });
    },
  };
}

function failure(error: { message: string }): APIError {
  return new APIError(undefined, error, undefined, undefined);
}

function replyOf({ output, incomplete_details }: Response): Reply<ResponseInputItem> {
  const cutOff = incomplete_details?.reason === "max_output_tokens";
  const reply: Reply<ResponseInputItem> = { items: [], text: "", calls: [], cutOff };
  for (const item of output) {
    if (item.type === "reasoning") reply.items.push(item);
    if (item.type === "message") {
      reply.items.push(item);
      for (const part of item.content) reply.text += "text" in part ? part.text : part.refusal;
    }
    if (item.type === "function_call") {
      const call = { id: item.call_id, name: item.name, arguments: item.arguments };
      reply.items.push({ ...item, ...wellFormed(call) });
      reply.calls.push(call);
    }
  }
  // OpenAI rejects reasoning that comes back without the item that it led to.
  while (reply.items.at(-1)?.type === "reasoning") reply.items.pop();
  return reply;
}
