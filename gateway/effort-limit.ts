import type { Effort, Protocol } from "./gateway-types.js";
import type { Route } from "./routes.js";
import { Forbidden } from "./sealing/removals.js";
import { isBody, pick } from "./tolerant.js";
import type { Body } from "./wire.js";

/** Every field that the sealing lets through in which some provider takes a wish about reasoning. */
const effortFields = [
  "reasoning_effort",
  "reasoning",
  "thinking",
  "enable_thinking",
  "thinking_budget",
  "output_config",
  "chat_template_kwargs",
  "extra_body",
];

const switchedOn = "on";
const aBudget = "a budget of tokens";

/** Refuses an effort that the menu does not allow, and states an allowed one as the provider takes it. */
export function withAllowedEffort(request: Body, protocol: Protocol, route: Route): Body {
  const allowed = route.entry?.reasoning_effort;
  if (!allowed?.length) return request;
  const wishes = effortFields.flatMap((field) => wishesIn(request[field], field));
  const efforts = wishes.map((wish) => {
    const effort = allowed.find((one) => (wish === switchedOn ? one !== "none" : one === wish));
    if (effort) return effort;
    const asked = wish === aBudget ? wish : JSON.stringify(wish.slice(0, 40));
    throw new Forbidden(
      `${route.model} may not be called with ${asked} for reasoning. ` +
        `Choose a reasoning effort from: ${allowed.join(", ")}`,
    );
  });
  const named = efforts.find((_effort, at) => wishes[at] !== switchedOn);
  const effort = named ?? efforts[0] ?? allowed[0];
  // One form only: a provider that ignored the caller's would reason as hard as it liked.
  const rest = Object.entries(request).filter(([field]) => !effortFields.includes(field));
  return { ...Object.fromEntries(rest), ...stated(effort, request, protocol, route) };
}

function wishesIn(value: unknown, field: string): string[] {
  if (isBody(value)) return Object.entries(value).flatMap(([name, it]) => wishesIn(it, name));
  if (value === null || value === undefined) return [];
  if (/budget|max_tokens/i.test(field)) return [value === 0 ? "none" : aBudget];
  if (/(effort|level)$/i.test(field)) return [`${value}`.toLowerCase()];
  if (!/^(enabled|enable_thinking|thinking|reasoning|type)$/.test(field)) return [];
  return [value === false || value === "disabled" ? "none" : switchedOn];
}

function stated(effort: Effort | undefined, request: Body, protocol: Protocol, route: Route): Body {
  const { name, family } = route.provider;
  if (protocol === "openai-responses" || name === "openrouter") {
    return { reasoning: { ...pick(request.reasoning, ["summary", "context", "exclude"]), effort } };
  }
  if (family === "anthropic" && effort === "none") return { thinking: { type: "disabled" } };
  return { reasoning_effort: effort };
}
