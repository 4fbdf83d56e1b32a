import type { ModelCall } from "../../../gateway/gateway-types.js";
import type { BuildStep } from "../../build-log.js";
import { commandSteps } from "./command-steps.js";
import type { AtifStep, Trajectory } from "./format.js";
import { totalsOf } from "./metrics.js";
import { StoredTexts } from "./stored-texts.js";
import { ThreadSteps } from "./thread-steps.js";
import { type Branch, threadTree } from "./thread-tree.js";

export type Author = { name: string; version?: string | undefined };

/** A build's log in ATIF v1.7. */
export function trajectoryOf(log: readonly BuildStep[], id: string, author: Author): Trajectory {
  const calls = log.filter((step) => step.type === "model");
  const main = threadTree(calls);
  const texts = new StoredTexts();
  const threads = new Map<number, ThreadSteps>();
  const stepsOf = (thread: number): ThreadSteps => {
    const steps = threads.get(thread) ?? new ThreadSteps(texts);
    threads.set(thread, steps);
    return steps;
  };
  for (const step of calls) stepsOf(step.exchange?.thread ?? main.thread).add(step);

  const callsUnder = ({ thread, children }: Branch): ModelCall[] =>
    stepsOf(thread).calls.concat(children.flatMap(callsUnder));
  const idOf = (branch: Branch): string => (branch === main ? id : `${id}/${branch.thread}`);

  function write(branch: Branch, steps: AtifStep[] = stepsOf(branch.thread).steps): Trajectory {
    const own = stepsOf(branch.thread);
    for (const child of branch.children)
      if (child.startedBy) own.link(child.startedBy, idOf(child));
    const embedded = branch.children.map((child) => write(child));
    return {
      schema_version: "ATIF-v1.7",
      session_id: id,
      trajectory_id: idOf(branch),
      agent: {
        name: author.name,
        version: author.version ?? "unknown",
        model_name: own.calls.find(({ outcome }) => outcome !== "refused")?.model,
        tool_definitions: own.tools.size > 0 ? [...own.tools.values()] : undefined,
      },
      steps: steps.map((step, index) => ({ step_id: index + 1, ...step })),
      final_metrics: { ...totalsOf(callsUnder(branch)), total_steps: steps.length },
      subagent_trajectories: embedded.length > 0 ? embedded : undefined,
      extra: { kind: branch.kind },
    };
  }

  const steps = calls.length > 0 ? stepsOf(main.thread).steps : commandSteps(log);
  // The format has no empty trajectory.
  if (steps.length === 0) steps.push({ source: "system", message: "The builder ran nothing." });
  const ending = log.findLast((step) => step.type === "end")?.ending;
  const dropped = log.flatMap((step) => (step.type === "gap" ? step.dropped : []));
  return { ...write(main, steps), extra: { kind: main.kind, ending, dropped } };
}
