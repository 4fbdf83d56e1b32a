import type { ToolCall } from "../../../gateway/gateway-types.js";
import { parseJson } from "../../../gateway/tolerant.js";

type Input = Record<string, unknown>;

export type Tool = {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: Input;
  run(input: Input): Promise<string>;
};

function inputOf({ arguments: json }: ToolCall): Input | undefined {
  const input = parseJson(json.trim() || "{}");
  const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
  return isObject ? { ...input } : undefined;
}

/** Never rejects: whatever is wrong with a call is its result, for the model to put right. */
export async function answer(call: ToolCall, tools: readonly Tool[]): Promise<string> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) {
    const names = tools.map(({ name }) => name).join(", ");
    return `Error: there is no tool ${JSON.stringify(call.name)}. Use one of: ${names}.`;
  }
  const input = inputOf(call);
  if (!input)
    return "Error: nothing was run, because the arguments were not one whole JSON object.";
  return tool.run(input).catch((error: Error) => `Error: ${error.message}`);
}

/** A malformed call that stayed in the history would make providers reject every later request. */
export function wellFormed(call: ToolCall): Pick<ToolCall, "name" | "arguments"> {
  return {
    name: call.name.replaceAll(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
    arguments: call.arguments.trim() && inputOf(call) ? call.arguments : "{}",
  };
}
