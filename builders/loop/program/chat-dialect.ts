import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import { ChatReply } from "./chat-reply.js";
import type { Dialect, Line } from "./dialect.js";

export function chatDialect(line: Line): Dialect<ChatCompletionMessageParam> {
  const tools = line.tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters },
  }));
  return {
    message: (role, content) => ({ role, content }),
    result: ({ id }, content) => ({ role: "tool", tool_call_id: id, content }),
    async ask(messages) {
      const stream = await line.client.chat.completions.create({
        model: line.model,
        reasoning_effort: line.effort,
        messages,
        tools,
        stream: true,
      });
      // The package's own helper drops the fields that OpenAI does not send itself.
      const reply = new ChatReply();
      for await (const chunk of stream) reply.add(chunk);
      return reply.whole();
    },
  };
}
