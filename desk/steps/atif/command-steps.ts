import type { BuildStep } from "../../build-log.js";
import type { AtifStep } from "./format.js";

/** The steps of a build that called no model: the commands that the host ran for it. */
export function commandSteps(log: readonly BuildStep[]): AtifStep[] {
  const outputs = new Map(log.flatMap((step) => (step.type === "output" ? [[step.of, step]] : [])));
  return log
    .filter((step) => step.type === "command")
    .map(({ step, at, command }) => {
      const id = `command_${step}`;
      const ended = outputs.get(step);
      const result = ended && {
        source_call_id: id,
        content: ended.output,
        extra: { exit_code: ended.exit_code, cut: ended.cut },
      };
      return {
        timestamp: at,
        source: "agent",
        message: "",
        tool_calls: [{ tool_call_id: id, function_name: "exec", arguments: { command } }],
        observation: result && { results: [result] },
        llm_call_count: 0,
        extra: { log_step: step },
      };
    });
}
