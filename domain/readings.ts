import { addDays, addMonths, type CalendarDate, daysBetween } from "./calendar.js";

/**
 * What a procedure can do with each kind of fact. Every bound is inclusive, as the phrases in
 * `fact-kinds.ts` say, and `conventions.ts` puts the rounding and counting into words.
 */
export const readings = {
  amount: (cents: number) => ({ cents }),
  percent: (percent: number) => ({
    of: (cents: number): number => Math.floor((cents * percent + 50) / 100),
  }),
  ceiling: (most: number) => ({
    allows: (cents: number): boolean => cents <= most,
    cap: (cents: number): number => Math.min(cents, most),
  }),
  floor: (least: number) => ({ isMetBy: (cents: number): boolean => cents >= least }),
  limit: (most: number) => ({ allows: (count: number): boolean => count <= most }),
  window: (days: number) => ({
    includes: (start: CalendarDate, day: CalendarDate): boolean => daysBetween(start, day) <= days,
  }),
  monthWindow: (months: number) => ({
    includes: (start: CalendarDate, day: CalendarDate): boolean => day <= addMonths(start, months),
  }),
  wait: (days: number) => ({
    isOver: (start: CalendarDate, day: CalendarDate): boolean => daysBetween(start, day) >= days,
  }),
  term: (days: number) => ({ after: (start: CalendarDate): CalendarDate => addDays(start, days) }),
  choice: (value: string) => ({ value, is: (option: string): boolean => option === value }),
  set: (items: readonly string[]) => ({
    items,
    has: (item: string): boolean => items.includes(item),
  }),
  /** Passes a condition through, so that the branch is on record as resting on this rule. */
  rule: () => ({ applies: (condition = true): boolean => condition }),
};

export type FactKind = keyof typeof readings;
