import { type CalendarDate, spellDate } from "./calendar.js";

/** A value distinctive enough to be looked for in a bot's replies. */
export type Figure =
  | { type: "money"; value: number }
  | { type: "date"; value: CalendarDate }
  | { type: "code"; value: string };

export const money = (cents: number): Figure => ({ type: "money", value: cents });
export const date = (value: CalendarDate): Figure => ({ type: "date", value });
export const code = (value: string): Figure => ({ type: "code", value });

/** "$1,234.50" */
export function spellMoney(cents: number): string {
  const dollars = String(Math.floor(cents / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
  return `$${dollars}.${String(cents % 100).padStart(2, "0")}`;
}

export function spellFigure(figure: Figure): string {
  if (figure.type === "money") return spellMoney(figure.value);
  return figure.type === "date" ? spellDate(figure.value) : figure.value;
}
