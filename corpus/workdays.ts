import { addDays, type CalendarDate } from "../domain/calendar.js";

/** Sunday is 0. */
export function weekdayOf(date: CalendarDate): number {
  return new Date(Date.parse(date)).getUTCDay();
}

export function workdayOnOrBefore(date: CalendarDate): CalendarDate {
  const weekday = weekdayOf(date);
  if (weekday === 0) return addDays(date, -2);
  return weekday === 6 ? addDays(date, -1) : date;
}

/** "09:05:30" */
export function spellTime(secondOfDay: number): string {
  return new Date(secondOfDay * 1000).toISOString().slice(11, 19);
}
