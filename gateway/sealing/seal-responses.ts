import { isBody } from "../tolerant.js";
import type { Body } from "../wire.js";
import { bodiesIn, listedFields, names } from "./fields.js";
import { sealPart, sealParts } from "./links.js";
import { Forbidden, type Removals } from "./removals.js";
import { callersTools, withPossibleChoice, withTools } from "./tools.js";

const fields = names(`
  model input instructions stream stream_options tools tool_choice parallel_tool_calls include
  max_output_tokens max_tool_calls temperature top_p top_logprobs text reasoning truncation
  context_management store metadata client_metadata user safety_identifier prompt_cache_key
  prompt_cache_options prompt_cache_retention
`);
const plainTools = names("function custom local_shell apply_patch namespace");

function isCallers({ type, environment, execution }: Body): boolean {
  if (type === "shell")
    return !environment || (isBody(environment) && environment.type === "local");
  return type === "tool_search" ? execution === "client" : plainTools.has(`${type}`);
}

export function sealResponses(asked: Body, model: string, removals: Removals): Body {
  const request = listedFields(asked, fields, removals);
  const items = bodiesIn(request.input).flatMap((item) => sealItem(item, removals));
  const input = typeof request.input === "object" ? items : request.input;
  const include = Array.isArray(request.include) ? request.include.filter(needsNoTool) : undefined;
  const tools = toolsOf(request, removals);
  // Tools can also be declared inside the input, as Codex does.
  const all = [...tools, ...items.flatMap((item) => bodiesIn(item.tools))];
  return withPossibleChoice(
    withTools({ ...request, model, input, include }, tools, all.length > 0 ? [] : ["tool_choice"]),
    ({ type }) => type === "function" || type === "custom" || all.some((it) => it.type === type),
  );
}

function needsNoTool(included: unknown): boolean {
  return /^(reasoning|message)\./.test(`${included}`);
}

function toolsOf(holder: Body, removals: Removals): Body[] {
  return callersTools(holder.tools, isCallers, removals).flatMap((tool) => {
    if (tool.type !== "namespace") return [tool];
    const tools = toolsOf(tool, removals);
    return tools.length > 0 ? [{ ...tool, tools }] : [];
  });
}

function sealItem(item: Body, removals: Removals): Body[] {
  const type = item.type ?? (item.role === undefined ? "item_reference" : "message");
  if (type === "item_reference") {
    throw new Forbidden("an item_reference is not allowed: send the item itself");
  }
  // A part where a message belongs, which a lenient server would take.
  if (`${type}`.startsWith("input_")) return [sealPart(item, "input_text", removals)];
  const sealed = sealParts(
    item,
    item.role === "assistant" ? "output_text" : "input_text",
    removals,
  );
  if (item.tools === undefined) return [sealed];
  const tools = toolsOf(item, removals);
  return tools.length === 0 && type === "additional_tools" ? [] : [{ ...sealed, tools }];
}
