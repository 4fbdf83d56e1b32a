import { isBody } from "../tolerant.js";
import type { Body } from "../wire.js";
import { bodiesIn, listedFields, mapBodies, names, requireOneAnswer } from "./fields.js";
import { sealParts } from "./links.js";
import type { Removals } from "./removals.js";
import { callersTools, withPossibleChoice, withTools } from "./tools.js";

// OpenAI's own, and then what other servers add for sampling, reasoning and caching.
const fields = names(`
  model messages stream stream_options tools tool_choice parallel_tool_calls functions function_call
  max_tokens max_completion_tokens n stop temperature top_p frequency_penalty presence_penalty seed
  logit_bias logprobs top_logprobs response_format prediction reasoning_effort verbosity store
  metadata user safety_identifier prompt_cache_key prompt_cache_options prompt_cache_retention

  top_k top_a min_p repetition_penalty random_seed structured_outputs tool_stream usage session_id
  reasoning include_reasoning reasoning_format reasoning_split thinking enable_thinking
  thinking_budget preserve_thinking output_config chat_template_kwargs cache_control extra_body
  vl_high_resolution_images
`);
const toolFields = names("type function custom cache_control");
const extraFields = names("google");
const googleFields = names("thinking_config thought_tag_marker");

const isCallers = ({ type }: Body): boolean => type === "function" || type === "custom";

export function sealChat(asked: Body, model: string, removals: Removals): Body {
  const request = listedFields(asked, fields, removals);
  requireOneAnswer(request, "n");
  const toolsOf = (holder: Body) =>
    callersTools(holder.tools, isCallers, removals).map((tool) =>
      listedFields(tool, toolFields, removals),
    );
  // Moonshot lets a message declare tools.
  const messages = mapBodies(request.messages, (message) =>
    withTools(sealParts(message, "text", removals), message.tools ? toolsOf(message) : [], []),
  );
  const sealed = { ...request, model, messages, extra_body: sealExtra(request, removals) };
  const tools = toolsOf(request);
  const gone = bodiesIn(request.tools).filter((tool) => !isCallers(tool));
  return withPossibleChoice(
    withTools(sealed, tools, ["tool_choice", "parallel_tool_calls"]),
    (choice) => isCallers(choice) && !gone.some((tool) => nameOf(tool) === nameOf(choice)),
  );
}

function nameOf({ function: called, custom, type }: Body): unknown {
  return bodiesIn(called ?? custom)[0]?.name ?? type;
}

/** Google's own options, among which are its tools and stored context. */
function sealExtra({ extra_body: extra }: Body, removals: Removals): Body | undefined {
  const { google } = isBody(extra) ? listedFields(extra, extraFields, removals) : { google: null };
  return isBody(google) ? { google: listedFields(google, googleFields, removals) } : undefined;
}
