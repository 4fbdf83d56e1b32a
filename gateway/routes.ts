import { unknownName } from "../domain/input-error.js";
import type { MenuEntry, Protocol } from "./gateway-types.js";
import { type Provider, splitModel } from "./providers.js";

/** A model that a pass may call. Only a bot's has an entry of the menu. */
export type Route = { model: string; name: string; provider: Provider; entry?: MenuEntry };

/** The way to a model, or why there is none. */
export function routeTo(model: string, providers: readonly Provider[]): Route | string {
  const { provider: providerName, name } = splitModel(model);
  const names = providers.map((provider) => provider.name);
  if (!providerName || !name) {
    return `write the model ${JSON.stringify(model)} as provider/name. Providers: ${names.join(", ")}`;
  }
  const provider = providers.find((candidate) => candidate.name === providerName);
  if (!provider) return `${model}: ${unknownName("provider", providerName, names)}`;
  if (/:online\b|@preset\//.test(name)) {
    return `${model} turns on tools that run at the provider: name the model alone`;
  }
  if (!provider.hasKey) return `${model} needs a key: set ${provider.keyVariable}`;
  return { model, name, provider };
}

export function protocolMismatch({ model, provider }: Route, protocol: Protocol) {
  if (provider.protocols.includes(protocol)) return undefined;
  const spoken = provider.protocols.join(", ");
  return `${model} cannot be called with ${protocol}: ${provider.name} speaks ${spoken}`;
}

/** The route that a caller means by a full or a bare name, or why there is none. */
export function chooseRoute(asked: string, routes: readonly Route[]): Route | string {
  const exact = routes.find((route) => route.model === asked);
  const [first, ...others] = exact ? [exact] : routes.filter((route) => route.name === asked);
  if (first && others.length === 0) return first;
  if (routes.length === 0) return "no model is available in this run";
  const choices = (first ? [first, ...others] : routes).map((route) => route.model);
  if (!first) return unknownName("model", asked, choices);
  return `ambiguous model ${JSON.stringify(asked)}. Choose from: ${choices.join(", ")}`;
}
