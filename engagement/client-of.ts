import type { FactValue } from "../domain/fact.js";
import { Random } from "../domain/random.js";
import { type Client, createClient } from "../fake-client/client.js";
import type { Engagement } from "./draw.js";

export function clientOf({ world, policy, held, seed }: Engagement): Client {
  const known = new Map(held.map((id) => [id, policy[id] as FactValue]));
  return createClient(world.facts, known, new Random(seed).stream("voice of the client"));
}
