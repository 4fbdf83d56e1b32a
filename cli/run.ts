import type { Choice } from "../builders/agent-builder.js";
import { findBuilder } from "../builders/builders.js";
import { InputError } from "../domain/input-error.js";
import { loadConfig } from "../runner/config.js";
import { chosenTasks } from "./chosen-tasks.js";
import type { TrialOptions } from "./options.js";
import { runAndPrint } from "./run-and-print.js";

export async function runCommand(
  given: string[],
  options: TrialOptions & Choice & { builder?: string[] },
): Promise<void> {
  const tasks = await chosenTasks(given, options);
  const config = await loadConfig();
  const names = options.builder ?? ["reference"];
  const builders = await Promise.all(
    names.map((name) => findBuilder(name, options, config.builders)),
  );
  const flag = (["model", "effort"] as const).find((name) => options[name] !== undefined);
  if (flag && builders.every((builder) => !builder.seat)) {
    throw new InputError(
      `--${flag}: no builder of this run calls a model (${names.join(", ")}). Add one that does, such as --builder claude-code.`,
    );
  }
  const contestants = builders.map((source) => ({ name: source.name, source, outside: false }));
  await runAndPrint({ tasks, contestants }, config, options);
}
