import type { DetailValues } from "../../../../domain/detail.js";
import type { Fit } from "../../../../domain/world.js";

const spendsAll =
  /\b(redeem|convert|use|spend)\w* (all (of )?(them|your|the)|(your|the) (full|whole|entire) balance)/i;

/** "All of them" is wrong for a customer with a number in mind, unless that number is said too. */
export function fits(text: string, { points }: DetailValues): Record<string, Fit> {
  if (points === null || !spendsAll.test(text)) return {};
  const numbers: string[] = text.replaceAll(",", "").match(/\d+/g) ?? [];
  return numbers.includes(String(points)) ? {} : { points: "wrong" };
}
