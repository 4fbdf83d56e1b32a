import type { ModelStep } from "../../build-log.js";
import type { CallPlace } from "../exchange.js";

export type Branch = {
  thread: number;
  /** `side`: offered no tools and not carried on, as for a title. `unlinked`: of unknown origin. */
  kind: "main" | "sub-agent" | "side" | "unlinked";
  startedBy?: CallPlace;
  children: Branch[];
};

const deepest = 16;

/** Arranges a build's threads below the main one, which is the first that does any work. */
export function threadTree(calls: readonly ModelStep[]): Branch {
  const threadOfStep = new Map<number, number>();
  const starts = new Map<number, CallPlace | undefined>();
  const working = new Set<number>();
  for (const { step, call, exchange } of calls) {
    if (!exchange) continue;
    const { thread, started_by, continues, messages } = exchange;
    threadOfStep.set(step, thread);
    if (!starts.has(thread)) starts.set(thread, started_by);
    const hasTools = call.toolCalls.length > 0 || messages.some(({ role }) => role === "tools");
    if (hasTools || continues) working.add(thread);
  }

  const threads = [...starts.keys()];
  const first = threads.find((thread) => working.has(thread)) ?? threads[0] ?? 0;
  const main: Branch = { thread: first, kind: "main", children: [] };
  const placed = new Map([[first, { branch: main, depth: 0 }]]);
  for (const [thread, startedBy] of starts) {
    if (thread === first) continue;
    const starter = placed.get(threadOfStep.get(startedBy?.step ?? 0) ?? 0);
    const parent = starter && starter.depth < deepest ? starter : undefined;
    const branch: Branch = parent
      ? { thread, kind: "sub-agent", startedBy, children: [] }
      : { thread, kind: working.has(thread) ? "unlinked" : "side", children: [] };
    (parent?.branch ?? main).children.push(branch);
    placed.set(thread, { branch, depth: (parent?.depth ?? 0) + 1 });
  }
  return main;
}
