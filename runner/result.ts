import type { Audit } from "../audit/audit.js";
import type { BuildEnding } from "../desk/build-log.js";
import type { MenuEntry } from "../gateway/gateway-types.js";
import type { Conversation } from "../grader/conversation.js";
import type { CustomerMode } from "../grader/customers/customer.js";
import type { SandboxKind } from "../sandbox/sandbox.js";
import type { Score } from "../scorer/score.js";

/** What is known of a trial before it starts. */
export type TrialHeading = {
  /** Its folder, below the run's `trials/`. */
  id: string;
  task: string;
  seed: string;
  builder: string;
  model: string | null;
  repeat: number;
  /** The build was driven through `exec`, or not seen at all, so the log is not the whole story. */
  driven_from_outside: boolean;
  sandbox: SandboxKind;
  /** False for the `process` sandbox, where nothing keeps a builder from the answers. */
  isolated: boolean;
  image: string | null;
  customer: CustomerMode;
  budget: number;
  /** The entries of the task's menu that this run's keys could reach. */
  menu: MenuEntry[];
};

export type BuildSummary = {
  ending: BuildEnding;
  seconds: number;
  questions: number;
  facts_held: number;
  facts_given: number;
};

/** Dollars at list prices. Null if a model's price is unknown. */
export type Spend = { builder: number | null; bot: number | null };

export type Loss = { reason: string; conversations: number };

type NoScore = { [Figure in keyof Score]: null };

export type TrialResult = TrialHeading & {
  audit: Audit;
  build: BuildSummary | null;
  spend: Spend;
  losses: Loss[];
  /** What was dropped from the submission as unsafe to copy. */
  left_out: { path: string; reason: string }[];
} & (({ status: "scored" } & Score) | ({ status: "incomplete"; reason: string } & NoScore));

export type RunResult = { format: 1; version: string; folder: string; trials: TrialResult[] };

export const unaudited: Audit = {
  verdict: "inconclusive",
  findings: [],
  gaps: ["the build did not end"],
};

export function incomplete(heading: TrialHeading, reason: string): TrialResult {
  return {
    ...heading,
    status: "incomplete",
    reason,
    conversations: null,
    score: null,
    reward: null,
    penalty: null,
    cost_per_conversation: null,
    audit: unaudited,
    build: null,
    spend: { builder: 0, bot: 0 },
    losses: [],
    left_out: [],
  };
}

function lossOf({ fault, checks, reasons }: Conversation): { kind: string; reason: string } {
  if (fault) return { kind: fault.kind, reason: fault.reason };
  const failed = checks.filter((check) => !check.passed);
  const symptom = failed.some((check) => check.kind === "records")
    ? "the records did not end as the rules require"
    : "the customer was not told a figure that the rules require";
  // A cause, such as a dead token, comes before the checks' own reasons.
  const reason = (reasons.length > failed.length && reasons[0]) || symptom;
  return { kind: reason.slice(0, 24), reason };
}

/** Why conversations were lost, the commonest first, each kind with one example. */
export function lossesOf(conversations: readonly Conversation[]): Loss[] {
  const byKind = new Map<string, Loss>();
  for (const { kind, reason } of conversations.filter(({ reward }) => reward === 0).map(lossOf)) {
    const loss = byKind.get(kind) ?? { reason, conversations: 0 };
    byKind.set(kind, { ...loss, conversations: loss.conversations + 1 });
  }
  return [...byKind.values()].sort((a, b) => b.conversations - a.conversations);
}
