import type { Builder, Workbench } from "../../desk/builder.js";
import { InputError } from "../../domain/input-error.js";
import { splitModel } from "../../gateway/providers.js";
import type { Choice } from "../agent-builder.js";
import { modelVariables, taskVariables, vendorVariables } from "../launch-variables.js";
import { briefingOf, fromHome } from "./briefing.js";
import type { Definition } from "./definition.js";

/** Runs the user's own command, which learns all that it needs from variables. */
export function commandBuilder(
  definition: Definition,
  { model, effort }: Choice,
): Omit<Builder, "name"> {
  const { command = [], protocol } = definition;
  if (protocol && !model) throw new InputError("it has a protocol, so give it a model or --model");
  const seat = protocol && model ? { model, protocol, effort } : undefined;
  return {
    bundled: false,
    seat,
    async build(bench) {
      const briefing = briefingOf(definition)(bench.home);
      const env = { ...briefing.env, ...taskVariables(briefing), ...seatVariables(seat, bench) };
      const words = command.map((word) => fromHome(bench.home, word));
      await bench.run(words, { env });
    },
  };
}

function seatVariables(seat: Builder["seat"], bench: Workbench): Record<string, string> {
  if (!seat) return {};
  const { model, protocol, effort } = seat;
  const access = { modelName: splitModel(model).name, effort, ...bench.useModel(model) };
  return { ...modelVariables(access), ...vendorVariables(protocol, access) };
}
