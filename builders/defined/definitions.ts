import type { z } from "zod";
import { unknownName } from "../../domain/input-error.js";
import { agentNamed, codingAgents, effortFault } from "../coding-agents.js";
import { type Definition, definitionSchema, mapOf } from "./definition.js";

/** What is wrong with each setting, given the others. */
type Faults = { [Setting in keyof Definition]?: string | false | undefined };

function extensionFaults(name: string, definition: Definition): Faults {
  const agent = agentNamed(name);
  if (!agent) {
    const names = codingAgents.map((candidate) => candidate.name);
    return { extends: unknownName("coding agent", name, names) };
  }
  const hasServers = Object.keys(definition.mcp_servers).length > 0;
  const withMcp = codingAgents.filter(({ mcp }) => mcp).map((candidate) => candidate.name);
  return {
    command: definition.command && "give either extends or command, not both",
    protocol: definition.protocol && `${name} has its own protocol. Remove this`,
    version: definition.version && !agent.program && `${name} is not an npm package. Remove this`,
    effort: effortFault(agent, definition.effort),
    mcp_servers:
      hasServers && !agent.mcp && `${name} takes no MCP servers. These do: ${withMcp.join(", ")}`,
  };
}

function commandFaults({ command, protocol, model, effort, version, args }: Definition): Faults {
  const needsProtocol = !protocol && "a command that calls a model must name its protocol too";
  return {
    command: !command && "give a command, or the coding agent that this builder extends",
    model: model && needsProtocol,
    effort: effort && needsProtocol,
    version: version && "this goes with extends, and not with a command",
    args: args.length > 0 && "this goes with extends. Put the arguments in the command",
  };
}

const checkedDefinition = definitionSchema.superRefine((definition, context) => {
  const faults =
    definition.extends === undefined
      ? commandFaults(definition)
      : extensionFaults(definition.extends, definition);
  for (const [setting, message] of Object.entries(faults)) {
    if (message) context.addIssue({ code: "custom", message, path: [setting] });
  }
});

function nameFault(name: string): string | undefined {
  if (agentNamed(name) || /^(reference(:|$)|idle$)/.test(name)) {
    return "a bundled builder has this name. Choose another";
  }
  if (/^[A-Za-z0-9][\w.-]{0,59}$/.test(name)) return undefined;
  return "expected a name of up to 60 letters, digits, '.', '_' and '-'";
}

/** The `builders:` map of `botyard.yaml`. */
export const definitionsSchema = mapOf(nameFault, checkedDefinition);

export type Definitions = z.output<typeof definitionsSchema>;
