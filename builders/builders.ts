import type { Builder } from "../desk/builder.js";
import { InputError, unknownName } from "../domain/input-error.js";
import { agentBuilder, type Choice } from "./agent-builder.js";
import { agentNamed, codingAgents } from "./coding-agents.js";
import type { Definitions } from "./defined/definitions.js";
import { idle } from "./idle.js";
import { flaws } from "./reference/learn.js";
import { referenceBuilder } from "./reference/reference.js";

const bundled = [referenceBuilder(), ...flaws.map((flaw) => referenceBuilder(flaw)), idle];

export function builderNames(definitions: Definitions = {}): string[] {
  return [...[...codingAgents, ...bundled].map(({ name }) => name), ...Object.keys(definitions)];
}

/**
 * Throws an `InputError` if there is no such builder, or it cannot be run as it was asked for.
 * A definition's files are read from the current folder, which is where `botyard.yaml` is.
 */
export async function findBuilder(
  name: string,
  choice: Choice,
  definitions: Definitions = {},
): Promise<Builder> {
  const agent = agentNamed(name);
  if (agent) return agentBuilder(agent, choice);
  const builder = bundled.find((candidate) => candidate.name === name);
  if (builder) return builder;
  const definition = Object.hasOwn(definitions, name) && definitions[name];
  if (!definition) {
    throw new InputError(`--builder: ${unknownName("builder", name, builderNames(definitions))}`);
  }
  const { definedBuilder } = await import("./defined/defined-builder.js");
  return definedBuilder(name, definition, choice, process.cwd());
}
