import type { Body } from "../wire.js";
import { bodiesIn, listedFields, mapBodies, names } from "./fields.js";
import { sealPart, sealParts } from "./links.js";
import type { Removals } from "./removals.js";
import { callersTools, withPossibleChoice, withTools } from "./tools.js";

const fields = names(`
  model messages system stream tools tool_choice max_tokens stop_sequences temperature top_p top_k
  thinking output_config output_format context_management compaction cache_control metadata
  diagnostics resumption server_timeout_minutes
`);

function isCallers({ type }: Body): boolean {
  return /^(custom|(bash|text_editor|memory)_\d+)$/.test(`${type ?? "custom"}`);
}

export function sealMessages(asked: Body, model: string, removals: Removals): Body {
  const request = listedFields(asked, fields, removals);
  const system = mapBodies(request.system, (block) => sealPart(block, "text", removals));
  const messages = mapBodies(request.messages, (message) => {
    const content = mapBodies(message.content, (block) => sealAddition(block, removals));
    return sealParts({ ...message, content }, "text", removals);
  });
  const tools = callersTools(request.tools, isCallers, removals);
  const gone = bodiesIn(request.tools).filter((tool) => !isCallers(tool));
  return withPossibleChoice(
    withTools({ ...request, model, system, messages }, tools, ["tool_choice"]),
    ({ type, name }) => type !== "tool" || !gone.some((tool) => tool.name === name),
  );
}

/** A `tool_addition` block declares a tool in the middle of a conversation. */
function sealAddition(block: Body, removals: Removals): Body {
  const [tool] = block.type === "tool_addition" ? bodiesIn(block.tool) : [];
  if (!tool || tool.type === "tool_reference") return block;
  const [definition] = callersTools(tool.definition ?? tool, isCallers, removals);
  if (definition) return { ...block, tool: { ...tool, definition } };
  return { type: "text", text: "[A tool that runs at the provider was removed.]" };
}
