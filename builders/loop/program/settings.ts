import { parseArgs } from "node:util";
import { z } from "zod";
import { efforts } from "../../../gateway/gateway-types.js";
import { commandTimeoutMs } from "../../agents/patience.js";

const serversSchema = z.record(
  z.string(),
  z.object({
    command: z.string(),
    args: z.array(z.string()),
    env: z.record(z.string(), z.string()),
  }),
);

export type Servers = z.output<typeof serversSchema>;

const variablesSchema = z.object({
  BOTYARD_PROMPT: z.string(),
  BOTYARD_MODEL: z.string(),
  BOTYARD_EFFORT: z.enum(efforts).optional(),
  BOTYARD_GATEWAY_URL: z.string(),
  BOTYARD_GATEWAY_TOKEN: z.string(),
  BOTYARD_MCP_SERVERS: z.string(),
});

export function readSettings() {
  const usual = String(commandTimeoutMs / 1000);
  const options = { "command-seconds": { type: "string", default: usual } } as const;
  const commandSeconds = Number(parseArgs({ options }).values["command-seconds"]);
  if (!(commandSeconds >= 1 && commandSeconds <= 86_400)) {
    throw new Error("--command-seconds takes a number from 1 to 86400");
  }
  const variables = variablesSchema.parse(process.env);
  return {
    prompt: variables.BOTYARD_PROMPT,
    model: variables.BOTYARD_MODEL,
    effort: variables.BOTYARD_EFFORT,
    gatewayUrl: variables.BOTYARD_GATEWAY_URL,
    token: variables.BOTYARD_GATEWAY_TOKEN,
    mcpServers: serversSchema.parse(JSON.parse(variables.BOTYARD_MCP_SERVERS)),
    commandSeconds,
  };
}
