import type { BuildStep } from "../build-log.js";

export type Author = { name: string; version?: string | undefined };

/** A build's log in ATIF v1.7. */
export function trajectoryOf(log: readonly BuildStep[], id: string, author: Author) {
  return {
    schema_version: "ATIF-v1.7",
    session_id: id,
    agent: { name: author.name, version: author.version ?? "unknown" },
    steps: log
      .filter((step) => step.type === "model")
      .map((step, index) => ({ step_id: index + 1, source: "agent", message: step.text ?? "" })),
  };
}
