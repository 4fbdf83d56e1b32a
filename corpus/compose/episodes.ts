import { type CalendarDate, daysBetween } from "../../domain/calendar.js";
import type { Fact, FactId, Facts } from "../../domain/fact.js";
import type { Random } from "../../domain/random.js";
import { stateFact } from "../../domain/wording.js";
import type { Outline } from "../plan/outline.js";
import type { Statement, Status } from "../statement.js";

/** Statements that are made in one breath, or a cue. It is the last place where facts are seen. */
export type Episode = {
  kind: Status | "elsewhere" | "cue";
  date: CalendarDate;
  /** What its first sentence is about. */
  topic: string;
  /** The other business that it is about, if its kind is `elsewhere`. */
  scope: string | null;
  sentences: string[];
};

// Another scope comes last, so that nothing about this business can be read as continuing it.
const order: readonly Episode["kind"][] = ["standing", "decided", "cue", "rejected", "elsewhere"];

function factOf(facts: Facts, id: FactId): Fact {
  const fact = facts[id];
  if (!fact) throw new Error(`No fact is named ${id}.`);
  return fact;
}

function kindOf({ scope, status }: Statement): Episode["kind"] {
  return scope === null ? status : "elsewhere";
}

/** Oldest first. */
export function episodesOf(outline: Outline, facts: Facts, random: Random): Episode[] {
  const episodes = new Map<string, Episode>();
  for (const statement of outline.statements) {
    const { date, scope, value } = statement;
    const [fact, kind] = [factOf(facts, statement.fact), kindOf(statement)];
    const key = `${date} ${kind} ${scope}`;
    const episode = episodes.get(key) ?? { kind, date, topic: fact.topic, scope, sentences: [] };
    episode.sentences.push(stateFact(fact, value, random.stream(statement.fact)));
    episodes.set(key, episode);
  }
  const cues = outline.cues.map((id): Episode => {
    const { topic } = factOf(facts, id);
    return { kind: "cue", date: outline.date, topic, scope: null, sentences: [] };
  });
  return [...episodes.values(), ...cues].sort(
    (a, b) => daysBetween(b.date, a.date) || order.indexOf(a.kind) - order.indexOf(b.kind),
  );
}
