/** `YYYY-MM-DD`, with no clock or time zone. Dates in this form sort as text. */
export type CalendarDate = string;

const dayInMs = 86_400_000;

export const monthNames = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
] as const;

function partsOf(date: CalendarDate): [year: number, month: number, day: number] {
  return [Number(date.slice(0, 4)), Number(date.slice(5, 7)), Number(date.slice(8, 10))];
}

function dateAt(ms: number): CalendarDate {
  return new Date(ms).toISOString().slice(0, 10);
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return dateAt(Date.parse(date) + days * dayInMs);
}

/** The same day of the month, or the month's last day if it has no such day. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const [year, month, day] = partsOf(date);
  const sameDay = Date.UTC(year, month - 1 + months, day);
  const lastDay = Date.UTC(year, month + months, 0);
  return dateAt(Math.min(sameDay, lastDay));
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / dayInMs;
}

/** "March 14, 2026" */
export function spellDate(date: CalendarDate): string {
  const [year, month, day] = partsOf(date);
  return `${monthNames[month - 1]} ${day}, ${year}`;
}

export function dateOf(year: number, month: number, day: number): CalendarDate {
  return `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

/** The reverse of `spellDate`. */
export function unspellDate(text: string): CalendarDate {
  const [month, day, year] = text.split(/,? /);
  const index = (monthNames as readonly string[]).indexOf(month ?? "");
  return dateOf(Number(year), index + 1, Number(day));
}
