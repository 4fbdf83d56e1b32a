import { createGateway } from "../gateway/gateway.js";
import { estimateSummary } from "../report/estimate-summary.js";
import { progressTo } from "../report/progress.js";
import { runSummary } from "../report/run-summary.js";
import type { Config } from "../runner/config.js";
import { estimate } from "../runner/estimate.js";
import type { Plan } from "../runner/plan.js";
import { freshSeed, run } from "../runner/run.js";
import { defaultRunFolder } from "../runner/run-folder.js";
import { fillSeats } from "../runner/seats.js";
import type { TrialOptions } from "./options.js";
import { print } from "./print.js";

export async function runAndPrint(
  work: Pick<Plan, "tasks" | "contestants" | "onClaimed">,
  config: Config,
  options: TrialOptions,
): Promise<void> {
  const gateway = createGateway(config.providers);
  const plan: Plan = {
    ...work,
    gateway,
    seats: fillSeats(config.seats, gateway),
    seeds: options.seed ?? [freshSeed()],
    out: options.out ?? defaultRunFolder(),
    repeats: options.repeats ?? 1,
    jobs: options.jobs ?? 1,
    plays: options.plays,
    sandbox: options.sandbox,
    maxCost: options.maxCost,
    maxBuildCost: options.maxBuildCost,
  };
  if (options.dryRun) {
    const guess = await estimate(plan);
    return print(options, guess, estimateSummary(guess));
  }
  const result = await run(plan, progressTo(process.stderr));
  print(options, result, `\n${runSummary(result)}`);
  if (result.trials.some((trial) => trial.status === "incomplete")) process.exitCode = 1;
}
