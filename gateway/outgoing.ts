import type { Request } from "express";
import type { Admitted } from "./admission.js";
import type { Provider } from "./providers.js";
import type { Target } from "./served-paths.js";
import type { Wire } from "./wire.js";

export type Outgoing = { url: string; headers: Record<string, string>; body: Buffer };

const ownHeaders = {
  "content-type": "application/json",
  "accept-encoding": "identity",
  "user-agent": "botyard",
};

/** What the provider gets: the sealed body, its own key, and the listed headers of the caller's. */
export function outgoingOf(request: Request, target: Target, { route, sent }: Admitted): Outgoing {
  const { wire, endpoint } = target;
  const { provider, name } = route;
  const passed = wire.headers.flatMap((header) => {
    const value = request.get(header);
    return value === undefined ? [] : [[header, value]];
  });
  const base = wire.protocol === "gemini" ? provider.nativeUrl : provider.apiUrl;
  const path = endpoint.path.replace("{model}", () => encodeURIComponent(name));
  const isBeta = wire.protocol === "anthropic-messages" && request.query.beta === "true";
  return {
    url: base + path + (isBeta ? "?beta=true" : ""),
    headers: { ...Object.fromEntries(passed), ...ownHeaders, ...keyHeader(wire, provider) },
    body: sent,
  };
}

function keyHeader({ protocol }: Wire, { family, key }: Provider): Record<string, string> {
  if (protocol === "gemini") return { "x-goog-api-key": key() };
  if (protocol === "anthropic-messages" && family === "anthropic") return { "x-api-key": key() };
  return { authorization: `Bearer ${key()}` };
}
