import { findBuilder } from "../builders/builders.js";
import { InputError } from "../domain/input-error.js";
import { createGateway } from "../gateway/gateway.js";
import { loadDefinitions, loadProviders } from "../runner/config.js";
import { chosenTasks } from "./chosen-tasks.js";
import type { TrialOptions } from "./options.js";
import { runAndPrint } from "./run-and-print.js";

export async function runCommand(
  given: string[],
  options: TrialOptions & { builder?: string[]; model?: string },
): Promise<void> {
  const tasks = await chosenTasks(given, options);
  const gateway = createGateway(await loadProviders());
  const definitions = await loadDefinitions();
  const builders = await Promise.all(
    (options.builder ?? ["reference"]).map((name) => findBuilder(name, options, definitions)),
  );
  for (const { seat } of builders) if (seat) gateway.require(seat.model, seat.protocol);
  if (options.model && builders.every((builder) => builder.bundled)) {
    throw new InputError(
      "--model: reference and idle call no model. Add --builder claude-code or --builder codex.",
    );
  }
  const contestants = builders.map((source) => ({ name: source.name, source, outside: false }));
  await runAndPrint({ tasks, contestants, gateway }, options);
}
