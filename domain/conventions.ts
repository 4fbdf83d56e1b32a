import type { Facts } from "./fact.js";
import { rule } from "./fact-kinds.js";
import type { FactKind } from "./readings.js";

const conventions = {
  percentRounding: rule({
    topic: "how percentages of money are rounded",
    wordings: [
      "Whenever we take a percentage of an amount, the result is rounded to the nearest cent before it is used, and half a cent rounds up.",
      "Round each percentage calculation to the nearest whole cent straight away, with halves going up.",
      "Any figure worked out as a percentage goes to the nearest cent (an exact half goes up) before anything is added or taken off.",
    ],
  }),
  dayCounting: rule({
    topic: "how days are counted",
    wordings: [
      "All our periods are in calendar days, and the day after an event is day 1.",
      "Count calendar days, weekends included, so that something which happened yesterday is 1 day ago.",
      "Days are plain calendar days, counted by subtracting one date from the other.",
    ],
  }),
  monthCounting: rule({
    topic: "how months are counted",
    wordings: [
      "A period in months runs up to and including the same day of its final month, or that month's last day if it has no such date.",
      "When a period is given in months, its last valid day has the same day number as its start (or is the month's final day, if the month is too short).",
      "Months are counted date to date, with the end date still inside the period; where the final month lacks that date, its last day is used.",
    ],
  }),
};

/** The rule that states the arithmetic of a kind of fact. */
export const conventionOf: Partial<Record<FactKind, keyof typeof conventions>> = {
  percent: "percentRounding",
  window: "dayCounting",
  wait: "dayCounting",
  term: "dayCounting",
  monthWindow: "monthCounting",
};

export function conventionsFor(facts: Facts): Facts {
  const ids = Object.values(facts).flatMap((fact) => conventionOf[fact.kind] ?? []);
  return Object.fromEntries(ids.map((id) => [id, conventions[id]]));
}
