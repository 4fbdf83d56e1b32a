import { InputError } from "../domain/input-error.js";
import { findTasks } from "../engagement/find-tasks.js";
import type { Task } from "../engagement/task.js";
import type { TrialOptions } from "./options.js";

type Levers = Pick<TrialOptions, "customer" | "judge">;

export async function chosenTasks(given: readonly string[], levers: Levers): Promise<Task[]> {
  return (await findTasks(given)).map((task) => ({
    ...task,
    customer: levers.customer ?? task.customer,
    judge: { ...task.judge, ratings: levers.judge ?? task.judge.ratings },
  }));
}

export async function chosenTask(given: string, levers: Levers): Promise<Task> {
  const tasks = await chosenTasks([given], levers);
  if (tasks[0] && tasks.length === 1) return tasks[0];
  throw new InputError(
    `${given} is several tasks. Choose one of: ${tasks.map(({ name }) => name).join(", ")}`,
  );
}
