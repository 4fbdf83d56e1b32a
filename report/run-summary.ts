import type { RunResult, TrialResult } from "../runner/result.js";
import { oneLine, table } from "./plain-text.js";

const mostLines = 3;
const endings = {
  submitted: "submitted",
  time: "ran out of time",
  exited: "stopped without submitting",
  provider: "lost its provider",
};

const dollars = (amount: number | null): string =>
  amount === null ? "an unknown sum" : `$${amount.toFixed(4)}`;

function rowOf(trial: TrialResult, index: number): string[] {
  const seed = trial.seed.length > 12 ? `${trial.seed.slice(0, 8)}…` : trial.seed;
  const figures =
    trial.status === "scored"
      ? [
          ...[trial.score, trial.reward, trial.penalty].map((figure) => figure.toFixed(3)),
          dollars(trial.cost_per_conversation),
        ]
      : ["incomplete", "-", "-", "-"];
  return [
    String(index + 1),
    trial.task,
    seed,
    trial.builder,
    trial.customer,
    ...figures,
    trial.audit.verdict,
  ];
}

function notesOf(trial: TrialResult): string[] {
  const { build, spend, audit } = trial;
  const notes: string[] = [];
  if (trial.status === "incomplete") notes.push(`no score: ${trial.reason}`);
  if (build) {
    const ended = `${endings[build.ending]} after ${Math.round(build.seconds)} s`;
    const facts = `${build.facts_given} of the client's ${build.facts_held} facts`;
    notes.push(`${ended}; questions: ${build.questions}, which got ${facts}`);
  }
  if (spend.builder !== 0 || spend.bot !== 0) {
    notes.push(
      `spent ${dollars(spend.builder)} on the builder and ${dollars(spend.bot)} on the bot`,
    );
  }
  return [
    ...notes,
    ...trial.losses.map(
      ({ reason, conversations }) => `lost ${conversations} of ${trial.conversations}: ${reason}`,
    ),
    ...trial.left_out
      .slice(0, mostLines)
      .map(({ path, reason }) => `left out bot/${path}: ${reason}`),
    ...audit.findings
      .slice(0, mostLines)
      .map(({ kind, step, evidence }) => `audit, step ${step}, ${kind}: ${evidence}`),
    ...audit.gaps.slice(0, mostLines).map((gap) => `audit: ${gap}`),
  ];
}

export function runSummary({ trials, folder }: RunResult): string {
  const header = [
    "#",
    "task",
    "seed",
    "builder",
    "customer",
    "score",
    "reward",
    "penalty",
    "cost/conv",
    "audit",
  ];
  const notes = trials.flatMap((trial, index) =>
    notesOf(trial).map(
      (note, line) => `${(line === 0 ? `#${index + 1}` : "").padEnd(4)} ${oneLine(note)}`,
    ),
  );
  const caveats = [
    trials.some((trial) => !trial.isolated) &&
      "The process sandbox isolates nothing: do not publish these scores.",
    trials.some((trial) => trial.builder.startsWith("reference")) &&
      "The reference builder knows the world's procedures. It is a consistency check, not a contestant.",
    trials.some((trial) => trial.driven_from_outside) &&
      "The bot was built from outside, where the audit cannot see.",
  ].filter((line) => line !== false);
  const parts = [
    table([header, ...trials.map(rowOf)], [0, 5, 6, 7, 8]),
    notes.join("\n"),
    [...caveats, `Saved in ${folder}`].join("\n"),
  ];
  return parts.filter((part) => part !== "").join("\n\n");
}
