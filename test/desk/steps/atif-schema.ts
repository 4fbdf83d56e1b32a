import { z } from "zod";

// ATIF v1.7, written from its rules and not from the export's types.

const extra = z.record(z.string(), z.unknown()).optional();
const tokens = z.int().nonnegative().optional();
const dollars = z.number().nonnegative().optional();
const isUnique = (values: unknown[]) => new Set(values).size === values.length;

const result = z.strictObject({
  source_call_id: z.string().optional(),
  content: z.string().optional(),
  subagent_trajectory_ref: z.array(z.strictObject({ trajectory_id: z.string() })).optional(),
  extra,
});

const anyStep = z.strictObject({
  step_id: z.int(),
  timestamp: z.iso.datetime().optional(),
  source: z.enum(["system", "user"]),
  message: z.string(),
  observation: z.strictObject({ results: z.array(result) }).optional(),
  is_copied_context: z.boolean().optional(),
  llm_call_count: tokens,
  extra,
});

const toolCall = z.strictObject({
  tool_call_id: z.string().min(1),
  function_name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  extra,
});

const metrics = z
  .strictObject({
    prompt_tokens: tokens,
    completion_tokens: tokens,
    cached_tokens: tokens,
    cost_usd: dollars,
    extra,
  })
  .refine((m) => (m.prompt_tokens ?? 0) >= (m.cached_tokens ?? 0), "the prompt includes the cache");

const agentStep = anyStep
  .extend({
    source: z.literal("agent"),
    model_name: z.string().optional(),
    reasoning_content: z.string().optional(),
    tool_calls: z.array(toolCall).optional(),
    metrics: metrics.optional(),
  })
  .refine((step) => step.llm_call_count !== 0 || !step.metrics, "no model call, no metrics");

const step = z.discriminatedUnion("source", [anyStep, agentStep]).refine((step) => {
  const ids = step.tool_calls?.map((call) => call.tool_call_id) ?? [];
  const named = step.observation?.results.flatMap((each) => each.source_call_id ?? []) ?? [];
  return isUnique(ids) && named.every((id) => ids.includes(id));
}, "a result names one call of the same step");

export const atifSchema = z
  .strictObject({
    schema_version: z.literal("ATIF-v1.7"),
    session_id: z.string().optional(),
    trajectory_id: z.string().optional(),
    agent: z.strictObject({
      name: z.string(),
      version: z.string(),
      model_name: z.string().optional(),
      tool_definitions: z.array(z.looseObject({})).optional(),
      extra,
    }),
    steps: z.array(step).min(1),
    final_metrics: z
      .strictObject({
        total_prompt_tokens: tokens,
        total_completion_tokens: tokens,
        total_cached_tokens: tokens,
        total_cost_usd: dollars,
        total_steps: tokens,
        extra,
      })
      .optional(),
    subagent_trajectories: z.array(z.lazy(() => atifSchema)).optional(),
    extra,
  })
  .refine(({ steps }) => steps.every((each, at) => each.step_id === at + 1), "steps run from 1")
  .refine(({ steps, subagent_trajectories = [] }) => {
    const ids = subagent_trajectories.map((each) => each.trajectory_id);
    const references = steps
      .flatMap((each) => each.observation?.results ?? [])
      .flatMap((each) => each.subagent_trajectory_ref ?? []);
    const resolved = references.every(({ trajectory_id }) => ids.includes(trajectory_id));
    return ids.every(Boolean) && isUnique(ids) && resolved;
  }, "a reference names one embedded trajectory");
