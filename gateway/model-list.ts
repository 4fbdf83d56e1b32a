import type { Route } from "./routes.js";

/** The body of `GET /v1/models`: OpenAI's list, with the menu's prices and limits added. */
export function modelList(routes: readonly Route[]) {
  const data = routes.map(({ model, provider, entry }) => ({
    id: model,
    object: "model",
    created: 0,
    owned_by: provider.name,
    dollars_per_million_tokens: entry && { input: entry.input, output: entry.output },
    reasoning_effort: entry?.reasoning_effort,
    max_output_tokens: entry?.max_output_tokens,
  }));
  return { object: "list", data };
}
