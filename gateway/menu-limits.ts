import { withAllowedEffort } from "./effort-limit.js";
import type { Protocol } from "./gateway-types.js";
import type { Route } from "./routes.js";
import { tokenLimit } from "./tolerant.js";
import type { Body } from "./wire.js";

/** Holds a bot's request to the limits of its menu entry. Bots speak only OpenAI's protocols. */
export function withinMenuLimits(request: Body, protocol: Protocol, route: Route): Body {
  const limited = withAllowedEffort(request, protocol, route);
  const most = route.entry?.max_output_tokens;
  if (most === undefined) return limited;
  const stated = limitFields(protocol, route).filter((field) => request[field] != null);
  const fields = stated.length > 0 ? stated : limitFields(protocol, route).slice(0, 1);
  const lowered = fields.map((field) => [
    field,
    Math.min(tokenLimit(request[field]) ?? most, most),
  ]);
  return { ...limited, ...Object.fromEntries(lowered) };
}

/** The first is the one to fill in. OpenAI's reasoning models turn `max_tokens` down. */
function limitFields(protocol: Protocol, { provider }: Route): string[] {
  if (protocol === "openai-responses") return ["max_output_tokens"];
  const fields = ["max_tokens", "max_completion_tokens"];
  return provider.name === "openai" ? fields.reverse() : fields;
}
