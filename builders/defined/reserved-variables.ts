import { protocols } from "../../gateway/gateway-types.js";
import { vendorVariables } from "../launch-variables.js";

const blank = { modelName: "", gatewayUrl: "", token: "" };

const reserved = new Set([
  ...["HOME", "PATH", "TMPDIR", "DESK_URL", "DESK_TOKEN", "API_BASE_URL", "API_TOKEN"],
  ...protocols.flatMap((protocol) => Object.keys(vendorVariables(protocol, blank))),
]);

/** Why a definition may not set this variable, or nothing if it may. */
export function reservedFault(name: string): string | undefined {
  if (!reserved.has(name) && !name.startsWith("BOTYARD_")) return undefined;
  return "this variable is reserved, since Botyard sets it. Remove it";
}
