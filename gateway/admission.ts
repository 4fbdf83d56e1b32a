import { z } from "zod";
import { chooseRoute, protocolMismatch, type Route } from "./routes.js";
import type { Body, Problem, Wire } from "./wire.js";

// Types are strict here because a lenient provider might read `"stream": 1` as true.
const requestSchema = z.looseObject({
  model: z.string().max(200),
  stream: z.boolean().nullish(),
  tools: z.array(z.looseObject({})).nullish(),
});

const secondModel = "names a second model";
const providerSide = "turns on tools that run at the provider";
const refusedFields: Record<string, string> = {
  models: secondModel,
  preset: secondModel,
  background: "would be answered after the meter has stopped",
  plugins: providerSide,
  web_search_options: providerSide,
  search_parameters: providerSide,
  enable_search: providerSide,
  mcp_servers: providerSide,
  container: providerSide,
  prompt: "names a stored prompt, which can carry tools of its own",
};

// These would change the price. Agents set them unasked, and the call works as well without.
const droppedFields = ["service_tier", "speed", "fallbacks"];

export type Admitted = { route: Route; asked: Body; sent: string };
export type Refusal = Problem & { model: string };

/** Decides whether a request may go to a provider, and what is sent there. */
export function admit(body: unknown, wire: Wire, routes: readonly Route[]): Admitted | Refusal {
  const { data: asked, error } = requestSchema.safeParse(body);
  if (!asked) {
    const issues = error.issues.slice(0, 3);
    const faults = issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
    return { model: "", status: 400, code: "invalid_request", message: faults.join("; ") };
  }
  const refuse = (code: string, message: string): Refusal => {
    return { model: asked.model, status: 400, code, message };
  };

  const route = chooseRoute(asked.model, routes);
  if (typeof route === "string") return refuse("model_not_allowed", route);
  const mismatch = protocolMismatch(route, wire.protocol);
  if (mismatch) return refuse("protocol_not_served", mismatch);

  const [tool] = wire.providerSideTools(asked);
  if (tool !== undefined) {
    const type = JSON.stringify(tool.slice(0, 100));
    return refuse("tool_not_allowed", `tool type ${type} is not allowed: use tools that you run`);
  }
  for (const [field, why] of Object.entries(refusedFields)) {
    const value = asked[field];
    const isSet = Array.isArray(value) ? value.length > 0 : Boolean(value);
    if (isSet) return refuse("field_not_allowed", `"${field}" is not allowed: it ${why}`);
  }

  const kept = Object.entries(asked).filter(([field]) => !droppedFields.includes(field));
  const sent = { ...Object.fromEntries(kept), model: route.name };
  return { route, asked, sent: JSON.stringify(wire.usageOnRequest?.ask(sent) ?? sent) };
}
