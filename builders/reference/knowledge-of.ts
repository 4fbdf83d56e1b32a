import type { Detail } from "../../domain/detail.js";
import type { Policy } from "../../domain/policy.js";
import type { World } from "../../domain/world.js";
import type { Knowledge, Phrasebook } from "./bot/knowledge.js";

function mapValues<A, B>(
  record: Readonly<Record<string, A>>,
  map: (value: A) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

function phrasebookOf(detail: Detail): Phrasebook {
  const { type, question, sayings, missing } = detail;
  return {
    type,
    question,
    sayings,
    missing,
    ...("options" in detail && { options: detail.options }),
  };
}

export function knowledgeOf(world: World, policy: Policy, trusting = false): Knowledge {
  return {
    policy,
    facts: mapValues(world.facts, ({ kind }) => ({ kind })),
    operations: mapValues(world.operations, ({ trait, path }) => ({ trait, path })),
    details: mapValues(world.details, phrasebookOf),
    callerDetails: world.callerDetails,
    journeys: Object.fromEntries(
      world.journeys.map(({ name, wish, openings, details }) => [
        name,
        { wish, openings, details },
      ]),
    ),
    reasons: world.reasons,
    trusting,
  };
}
