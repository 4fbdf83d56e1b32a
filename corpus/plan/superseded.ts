import { addDays, type CalendarDate, daysBetween } from "../../domain/calendar.js";
import type { FactId } from "../../domain/fact.js";
import { binds, type Statement } from "../statement.js";
import { workdayOnOrBefore } from "../workdays.js";
import { contestableFacts, type Outline, type PlanInput, wrongValues } from "./outline.js";

/** Days between an old value's mention and its replacement. */
const gap = { least: 5, most: 270 };
const repeatedShare = 0.35;

const byDate = (a: { date: CalendarDate }, b: { date: CalendarDate }): number =>
  daysBetween(b.date, a.date);

function firstMention(outlines: readonly Outline[], id: FactId): [Outline, Statement] {
  for (const outline of outlines.toSorted(byDate)) {
    const statement = outline.statements.find((it) => it.fact === id && binds(it));
    if (statement) return [outline, statement];
  }
  throw new Error(`No document states ${id}.`);
}

/** One date for all that a document keeps from its own past. */
function earlierDateIn({ random }: PlanInput, outline: Outline): CalendarDate {
  const days = random.stream("earlier").stream(outline.key).int(gap.least, 60);
  return workdayOnOrBefore(addDays(outline.date, -days));
}

function supersede(input: PlanInput, outlines: readonly Outline[], id: FactId): void {
  const random = input.random.stream("superseded").stream(id);
  const value = random.pick(wrongValues(input, id));
  const [carrier, current] = firstMention(outlines, id);
  // A mere reminder that contradicted an older decision would look like a mistake.
  current.status = "decided";

  const older = outlines.filter(({ date, statements }) => {
    const days = daysBetween(date, carrier.date);
    return days >= gap.least && days <= gap.most && statements.every(({ fact }) => fact !== id);
  });
  const hosts = random.sample(older, random.chance(repeatedShare) ? 2 : 1).sort(byDate);
  const old = { fact: id, value, scope: null };
  for (const [index, { statements, date }] of hosts.entries()) {
    statements.push({ ...old, date, status: index === 0 ? "decided" : "standing" });
  }
  if (hosts.length === 0) {
    carrier.statements.push({ ...old, date: earlierDateIn(input, carrier), status: "decided" });
  }
}

/** Gives some facts an older value, in older documents on the subject or earlier in their own. */
export function addSuperseded(input: PlanInput, outlines: readonly Outline[]): void {
  const ranks = input.random.stream("superseded ranks");
  const ranked = contestableFacts(input)
    .map((fact) => ({ ...fact, rank: ranks.stream(fact.id).int(0, 2 ** 30) }))
    .sort((a, b) => a.rank - b.rank);
  const count = Math.round(ranked.length * input.levers.superseded);
  for (const { id, subject } of ranked.slice(0, count)) {
    const onSubject = outlines.filter((outline) => outline.subject === subject);
    supersede(input, onSubject, id);
  }
}
