import { modelName } from "./script.js";

export function requestOf(fields: object, stream: boolean): Buffer {
  const streamed = stream && { stream, stream_options: { include_usage: true } };
  return Buffer.from(JSON.stringify({ model: modelName, ...fields, ...streamed }));
}

export const small = (content: string) => ({ messages: [{ role: "user", content }] });

function tool(index: number) {
  const command = { type: "string", description: "What to run, as the shell takes it." };
  const parameters = { type: "object", properties: { command }, required: ["command"] };
  const description = "Runs a command in the workspace, and returns what it printed. ".repeat(12);
  return { type: "function", function: { name: `tool_${index}`, description, parameters } };
}

// Quotes, line breaks and a character beyond Latin-1 each take JSON off a faster path.
function step(index: number) {
  const id = `call_${index}`;
  const call = { name: "tool_0", arguments: JSON.stringify({ command: `cat bot/${index}.py` }) };
  const lines = Array.from(
    { length: 40 },
    (_, line) => `${line}→\tif order["status"] == "step-${index}": refund(order)`,
  );
  return [
    {
      role: "assistant",
      content: "I will read the next file.",
      tool_calls: [{ id, type: "function", function: call }],
    },
    { role: "tool", tool_call_id: id, content: lines.join("\n") },
  ];
}

/** A request with tools, after this many calls of them. */
export const afterSteps = (steps: number) => ({
  tools: Array.from({ length: 20 }, (_, index) => tool(index)),
  messages: [
    { role: "system", content: "Work with care, and test what you change.\n".repeat(250) },
    { role: "user", content: "Build the bot that README.md asks for." },
    ...Array.from({ length: steps }, (_, index) => step(index)).flat(),
  ],
});
