import type { Builder } from "../../desk/builder.js";
import { InputError } from "../../domain/input-error.js";
import { splitModel } from "../../gateway/providers.js";
import type { Tree } from "../../sandbox/tree.js";
import { parentsOf } from "../../sandbox/tree-paths.js";
import type { Agent, Invocation } from "../agent.js";
import { agentBuilder, type Choice } from "../agent-builder.js";
import { briefingOf } from "./briefing.js";
import type { Definition } from "./definition.js";

/** A bundled coding agent with the user's additions. */
export async function extendedBuilder(
  agent: Agent,
  definition: Definition,
  choice: Choice,
  home: Tree,
): Promise<Builder> {
  const { version } = definition;
  const program = agent.program && { ...agent.program, ...(version && { version }) };
  const briefing = briefingOf(definition);
  const builder = await agentBuilder({ ...agent, program }, choice, briefing);
  const rehearsal = await agent.launch({
    ...briefing("/home"),
    modelName: splitModel(choice.model ?? agent.defaultModel).name,
    effort: choice.effort,
    gatewayUrl: "http://127.0.0.1",
    token: "",
  });
  refuseClashes(agent.name, rehearsal, definition.env, home);
  return builder;
}

/** Either side would overwrite the other unseen, and the result would name the wrong set-up. */
function refuseClashes(name: string, ours: Invocation, env: Definition["env"], home: Tree): void {
  const variable = Object.keys(env).find((key) => Object.hasOwn(ours.env, key));
  if (variable) {
    throw new InputError(`env: ${variable} is reserved, since Botyard sets it for ${name}`);
  }
  for (const needed of Object.keys(ours.files ?? {})) {
    const parents = parentsOf(needed);
    const clash = home.find(
      ({ kind, path }) => path === needed || (kind !== "folder" && parents.includes(path)),
    );
    if (clash) throw new InputError(`files: Botyard itself writes ~/${needed} for ${name}`);
  }
}
