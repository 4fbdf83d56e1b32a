import { addDays, type CalendarDate } from "../../domain/calendar.js";
import { type FactId, type FactValue, otherValues, sameValue, varies } from "../../domain/fact.js";
import type { Policy } from "../../domain/policy.js";
import type { Random } from "../../domain/random.js";
import type { World } from "../../domain/world.js";
import { type FormName, formNames } from "../form-names.js";
import type { Statement } from "../statement.js";
import { workdayOnOrBefore } from "../workdays.js";

export type Levers = {
  forms: readonly FormName[];
  /** The share of varying documented facts that also appear with an older, replaced value. */
  superseded: number;
  /** The share of documents that state no current fact. */
  distractors: number;
};

export type PlanInput = {
  world: World;
  policy: Policy;
  today: CalendarDate;
  /** The facts that only the client knows. */
  held: readonly FactId[];
  /** For some facts, the wrong values to prefer. */
  stale: ReadonlyMap<FactId, readonly FactValue[]>;
  levers: Levers;
  random: Random;
};

/** What one document is to say, before it has any words. */
export type Outline = {
  /** Names the document's own stream, and stays the same whatever the levers are. */
  key: string;
  form: FormName;
  date: CalendarDate;
  /** The title of the section that it is about, or null for other business. */
  subject: string | null;
  statements: Statement[];
  /** The held facts of which it says that the client knows them. */
  cues: FactId[];
};

const age = { least: 7, most: 420 };

/** Form and date are drawn alike for every document, so neither tells what it holds. */
export function blankOutline(input: PlanInput, key: string, subject: string | null): Outline {
  const random = input.random.stream("outlines").stream(key);
  const date = workdayOnOrBefore(addDays(input.today, -random.int(age.least, age.most)));
  // The first in a ranking of all forms, so that dropping a form moves only its own documents.
  const form = random.shuffle(formNames).find((name) => input.levers.forms.includes(name));
  if (!form) throw new Error(`Name at least one form. Choose from: ${formNames.join(", ")}`);
  return { key, form, date, subject, statements: [], cues: [] };
}

/** The documented facts that can be stated with a wrong value, with their section's title. */
export function contestableFacts({ world, held }: PlanInput): { id: FactId; subject: string }[] {
  return world.sections.flatMap(({ title, facts }) =>
    Object.entries(facts)
      .filter(([id, fact]) => varies(fact) && !held.includes(id))
      .map(([id]) => ({ id, subject: title })),
  );
}

export function wrongValues({ world, policy, stale }: PlanInput, id: FactId): readonly FactValue[] {
  const fact = world.facts[id];
  if (!fact) throw new Error(`No fact is named ${id}.`);
  const wrong = otherValues(fact, policy[id]);
  const preferred = wrong.filter((value) => stale.get(id)?.some((it) => sameValue(it, value)));
  return preferred.length > 0 ? preferred : wrong;
}
