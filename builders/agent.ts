import type { Protocol } from "../gateway/gateway-types.js";
import type { Program } from "../sandbox/sandbox.js";

export type Launch = {
  prompt: string;
  /** The model's name at its provider, without the `provider/` prefix. */
  modelName: string;
  /** The gateway as seen from the box, without `/v1`. */
  gatewayUrl: string;
  token: string;
};

/** How to run one coding agent, headless, in the box. */
export type Agent = {
  name: string;
  program: Program;
  protocol: Protocol;
  /** `provider/name`, used when the run names no model. */
  defaultModel: string;
  /** Command lines can be read by anything in the box, so the token goes in `env`. */
  launch(launch: Launch): { command: string[]; env: Record<string, string> };
};
