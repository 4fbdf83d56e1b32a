/** The part of ATIF v1.7, the Agent Trajectory Interchange Format, that the export writes. */

type Extra = { extra?: Record<string, unknown> };

export type AtifCall = Extra & {
  tool_call_id: string;
  function_name: string;
  arguments: Record<string, unknown>;
};

export type AtifResult = Extra & {
  source_call_id?: string;
  content?: string;
  subagent_trajectory_ref?: { trajectory_id: string }[];
};

export type AtifMetrics = Extra & {
  prompt_tokens: number;
  completion_tokens: number;
  cached_tokens: number;
  cost_usd?: number;
};

/** A step before it is numbered. */
export type AtifStep = Extra & {
  timestamp?: string;
  source: "system" | "user" | "agent";
  message: string;
  model_name?: string;
  reasoning_content?: string;
  tool_calls?: AtifCall[];
  observation?: { results: AtifResult[] };
  metrics?: AtifMetrics;
  llm_call_count?: number;
  is_copied_context?: boolean;
};

export type FinalMetrics = {
  total_prompt_tokens: number;
  total_completion_tokens: number;
  total_cached_tokens: number;
  total_cost_usd?: number;
  total_steps: number;
};

export type Trajectory = Extra & {
  schema_version: "ATIF-v1.7";
  session_id: string;
  trajectory_id: string;
  agent: { name: string; version: string; model_name?: string; tool_definitions?: object[] };
  steps: ({ step_id: number } & AtifStep)[];
  final_metrics: FinalMetrics;
  subagent_trajectories?: Trajectory[];
};
