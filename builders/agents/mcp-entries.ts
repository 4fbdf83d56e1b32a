import type { Launch } from "../agent.js";

/** The servers in the shape that most agents share, each with the agent's `extra` settings. */
export function mcpEntries(servers: Launch["mcpServers"], extra: object = {}) {
  const entries = Object.entries(servers).map(([name, { command, env }]) => {
    const [program, ...args] = command;
    return [name, { command: program, args, env, ...extra }] as const;
  });
  return Object.fromEntries(entries);
}
