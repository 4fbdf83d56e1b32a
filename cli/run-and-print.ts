import { progressTo } from "../report/progress.js";
import { runSummary } from "../report/run-summary.js";
import { freshSeed, type Plan, run } from "../runner/run.js";
import { defaultRunFolder } from "../runner/run-folder.js";
import type { TrialOptions } from "./options.js";
import { print } from "./print.js";

export async function runAndPrint(
  plan: Pick<Plan, "tasks" | "contestants" | "gateway" | "onClaimed">,
  options: TrialOptions,
): Promise<void> {
  const {
    seed: seeds = [freshSeed()],
    out = defaultRunFolder(),
    repeats = 1,
    jobs = 1,
    plays,
    sandbox,
  } = options;
  const result = await run(
    { ...plan, seeds, out, repeats, jobs, plays, sandbox },
    progressTo(process.stderr),
  );
  print(options, result, `\n${runSummary(result)}`);
  if (result.trials.some((trial) => trial.status === "incomplete")) process.exitCode = 1;
}
