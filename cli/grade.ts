import { realpath, stat } from "node:fs/promises";
import { InputError } from "../domain/input-error.js";
import { loadConfig } from "../runner/config.js";
import { refuseHostKeysIn } from "../sandbox/host-keys.js";
import { readTree } from "../sandbox/tree-files.js";
import { chosenTasks } from "./chosen-tasks.js";
import type { TrialOptions } from "./options.js";
import { runAndPrint } from "./run-and-print.js";

export async function gradeCommand(
  given: string,
  options: TrialOptions & { bot: string },
): Promise<void> {
  const tasks = await chosenTasks([given], options);
  const found = await stat(options.bot).catch(() => undefined);
  if (!found?.isDirectory())
    throw new InputError(
      `--bot: ${options.bot} is not a folder. Name the one that holds bot.json.`,
    );
  const source = await readTree(await realpath(options.bot));
  if (source.status === "copied") refuseHostKeysIn("--bot: ", source.tree);
  const config = await loadConfig();
  await runAndPrint(
    { tasks, contestants: [{ name: "given", source, outside: true }] },
    config,
    options,
  );
}
