import { z } from "zod";
import { Random } from "../../domain/random.js";
import { stateFact } from "../../domain/wording.js";
import type { Engagement } from "../../engagement/draw.js";
import { openApiDocument } from "../../faulty-api/openapi.js";
import { tokensOf } from "./tokens.js";

/** The tokens of what a bot for this engagement might put in its prompt. */
export function promptsOf({ world, policy, seed }: Engagement) {
  const random = new Random(seed).stream("wordings");
  const rules = Object.entries(world.facts).map(([id, fact]) =>
    stateFact(fact, policy[id] ?? true, random),
  );
  const tools = Object.entries(world.operations).map(([name, { description, input }]) => {
    const { $schema: _, ...parameters } = z.toJSONSchema(input, { io: "input" });
    return { type: "function", function: { name, description, parameters } };
  });
  const form = [
    ...world.journeys.map(({ name, wish, details }) => `${name}: ${wish} (${details.join(", ")})`),
    ...Object.entries(world.details).map(([name, { description }]) => `${name}: ${description}`),
  ];
  return {
    rules: tokensOf(rules.join("\n")),
    tools: tokensOf(JSON.stringify(tools)),
    openApi: tokensOf(JSON.stringify(openApiDocument(world))),
    form: tokensOf(form.join("\n")),
  };
}
