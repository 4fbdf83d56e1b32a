import type { Effort } from "../gateway/gateway-types.js";
import type { Agent } from "./agent.js";
import { agents } from "./agents.js";
import { loop } from "./loop/loop.js";

/** Every bundled builder that a model drives. These are what a definition can extend. */
export const codingAgents: readonly Agent[] = [...agents, loop];

export function agentNamed(name: string | undefined): Agent | undefined {
  return codingAgents.find((agent) => agent.name === name);
}

/** Why the agent cannot be run at this effort, or nothing if it can. */
export function effortFault({ name, efforts }: Agent, effort?: Effort): string | undefined {
  if (effort === undefined || efforts.includes(effort)) return undefined;
  if (efforts.length === 0) return `${name} takes no effort`;
  return `${name} does not take the effort "${effort}". Choose from: ${efforts.join(", ")}`;
}
