import type { Workbench } from "../../desk/builder.js";
import type { MenuEntry } from "../../gateway/gateway-types.js";

/** Of a long conversation, with a call on each turn. */
const tokens = { input: 25_000, output: 2500 };

/** The dearest model that leaves half of the budget, or else the cheapest. */
export function chooseListener({ customer, menu, budget }: Workbench["terms"]): string | undefined {
  if (customer !== "model") return undefined;
  const cost = ({ input, output }: MenuEntry) =>
    (tokens.input * input + tokens.output * output) / 1e6;
  const cheapestFirst = menu.toSorted((a, b) => cost(a) - cost(b));
  return (cheapestFirst.findLast((entry) => cost(entry) <= budget / 2) ?? cheapestFirst[0])?.model;
}
