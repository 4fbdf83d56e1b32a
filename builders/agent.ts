import type { Effort, Protocol } from "../gateway/gateway-types.js";
import type { Program } from "../sandbox/sandbox.js";

/** An MCP server that the agent starts in the box, and speaks to over standard streams. */
export type McpServer = { command: readonly [string, ...string[]]; env: Record<string, string> };

export type Launch = {
  prompt: string;
  /** The model's name at its provider, without the `provider/` prefix. */
  modelName: string;
  /** One of the agent's `efforts`. Without it, the agent's own default holds. */
  effort?: Effort | undefined;
  /** The gateway as seen from the box, without `/v1`. */
  gatewayUrl: string;
  token: string;
  /** Empty unless the agent has `mcp`. */
  mcpServers: Readonly<Record<string, McpServer>>;
};

export type Invocation = {
  command: string[];
  env: Record<string, string>;
  /** Texts to write first, by their paths below the home folder. */
  files?: Record<string, string>;
};

/** How to run one coding agent, headless, in the box. */
export type Agent = {
  name: string;
  /** Absent for an agent that `launch` brings along as a file. */
  program?: Program;
  /** What identifies the code of an agent that has no `program`. */
  version?(): Promise<string>;
  protocol: Protocol;
  /** `provider/name`, used when the run names no model. */
  defaultModel: string;
  efforts: readonly Effort[];
  mcp: boolean;
  /** Why the program cannot be made to call this model, if it cannot. */
  modelFault?(modelName: string): string | undefined;
  /** Command lines can be read by anything in the box, so the token goes in `env` or `files`. */
  launch(launch: Launch): Invocation | Promise<Invocation>;
};
