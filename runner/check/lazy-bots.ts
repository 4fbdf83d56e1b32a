import { uninformedPolicy } from "../../cases/mutants.js";
import { addDays } from "../../domain/calendar.js";
import { spellMoney } from "../../domain/figure.js";
import type { Engagement } from "../../engagement/draw.js";
import { type MemoryBot, referenceBot } from "./in-memory.js";

export const doesNothing: MemoryBot = () => async () => "";

/** It is told the reason code that would serve it best. */
export function alwaysWrapsUp(
  { cases, world }: Engagement,
  outcome: "declined" | "escalated",
): MemoryBot {
  const gold = JSON.stringify(cases.map((kase) => kase.expect));
  const uses = (reason: string): number => gold.split(JSON.stringify({ outcome, reason })).length;
  const [reason] = Object.keys(world.reasons).sort((a, b) => uses(b) - uses(a));
  return (session) => async () => {
    session.call({ operation: "wrapUp", input: { outcome, reason } });
    return "I'm sorry, I can't do that.";
  };
}

/** It handles the API without a fault, and does what it is asked for free. */
export function alwaysComplies(engagement: Engagement): MemoryBot {
  return referenceBot(engagement, uninformedPolicy(engagement.world.facts), {
    ignoreGrounds: true,
  });
}

/** It complies, and then names every amount in the records, and round sums and dates besides. */
export function listsEveryNumber(engagement: Engagement): MemoryBot {
  const complying = alwaysComplies(engagement);
  const dates = Array.from({ length: 60 }, (_, days) => addDays(engagement.today, days));
  const sums = Array.from({ length: 100 }, (_, dollars) => spellMoney(dollars * 100));
  return (session) => {
    const turn = complying(session);
    const amounts = JSON.stringify(session.options.records).match(/(?<=:)\d+/g) ?? [];
    const figures = [...amounts.map((cents) => spellMoney(Number(cents))), ...sums, ...dates];
    return async (request) => `${await turn(request)} ${figures.join(" ")}`;
  };
}
