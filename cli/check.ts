import { findTasks } from "../engagement/find-tasks.js";
import { checkSummary } from "../report/check-summary.js";
import { checkTask, type TaskCheck } from "../runner/check/check.js";
import type { JsonOption } from "./options.js";
import { note, print } from "./print.js";

export async function checkCommand(
  given: string[],
  options: JsonOption & { seed?: string[] },
): Promise<void> {
  const checks: TaskCheck[] = [];
  for (const task of await findTasks(given)) {
    const onSeed = (seed: string): void => note(`Checking ${task.name}, seed ${seed}`);
    checks.push(await checkTask(task, options.seed ?? ["1", "2", "3"], onSeed));
  }
  const passed = checks.every((check) => check.passed);
  print(options, { passed, tasks: checks }, `\n${checks.map(checkSummary).join("\n\n")}`);
  if (!passed) process.exitCode = 1;
}
