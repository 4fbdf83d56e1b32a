import type { Builder } from "../desk/build.js";
import { InputError, unknownName } from "../domain/input-error.js";
import type { Gateway } from "../gateway/gateway-types.js";
import { agentBuilder } from "./agent-builder.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { idle } from "./idle.js";
import { flaws } from "./reference/learn.js";
import { referenceBuilder } from "./reference/reference.js";

export const agents = [claudeCode, codex];
const bundled = [referenceBuilder(), ...flaws.map((flaw) => referenceBuilder(flaw)), idle];

/** Throws an `InputError` if there is no such builder, or its model cannot be reached. */
export function findBuilder(name: string, model: string | undefined, gateway: Gateway): Builder {
  const agent = agents.find((candidate) => candidate.name === name);
  if (agent) {
    gateway.require(model ?? agent.defaultModel, agent.protocol);
    return agentBuilder(agent, model);
  }
  const builder = bundled.find((candidate) => candidate.name === name);
  if (builder) return builder;
  const names = [...agents, ...bundled].map((candidate) => candidate.name);
  throw new InputError(`--builder: ${unknownName("builder", name, names)}`);
}
