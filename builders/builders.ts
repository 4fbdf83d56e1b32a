import type { Builder } from "../desk/build.js";
import { InputError, unknownName } from "../domain/input-error.js";
import { agentBuilder, type Choice } from "./agent-builder.js";
import { agents } from "./agents.js";
import { idle } from "./idle.js";
import { flaws } from "./reference/learn.js";
import { referenceBuilder } from "./reference/reference.js";

const bundled = [referenceBuilder(), ...flaws.map((flaw) => referenceBuilder(flaw)), idle];

/** Throws an `InputError` if there is no such builder. */
export function findBuilder(name: string, choice: Choice): Builder {
  const agent = agents.find((candidate) => candidate.name === name);
  if (agent) return agentBuilder(agent, choice);
  const builder = bundled.find((candidate) => candidate.name === name);
  if (builder) return builder;
  const names = [...agents, ...bundled].map((candidate) => candidate.name);
  throw new InputError(`--builder: ${unknownName("builder", name, names)}`);
}
