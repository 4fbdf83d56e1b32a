import type { CalendarDate } from "../domain/calendar.js";
import type { FactId, FactValue } from "../domain/fact.js";

/** `decided` is news on its date, `standing` is told as known already, `rejected` never applied. */
export type Status = "decided" | "standing" | "rejected";

/** One mention of a fact in one document. */
export type Statement = {
  fact: FactId;
  value: FactValue;
  date: CalendarDate;
  /** One of the setting's other scopes, or null for this business. */
  scope: string | null;
  status: Status;
};

/** Whether the statement held for this business on its date. It may have been replaced since. */
export function binds({ scope, status }: Statement): boolean {
  return scope === null && status !== "rejected";
}
