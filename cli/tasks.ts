import { bundledTasks } from "../engagement/find-tasks.js";
import { table } from "../report/plain-text.js";
import type { JsonOption } from "./options.js";
import { print } from "./print.js";

export async function tasksCommand(options: JsonOption): Promise<void> {
  const tasks = (await bundledTasks()).map(({ name, world, cases, description }) => ({
    name,
    world,
    cases,
    description,
  }));
  const rows = tasks.map((task) => Object.values(task).map(String));
  print(options, { tasks }, table([["task", "world", "cases", "description"], ...rows], [2]));
}
