import { type FactId, type FactValue, sameValue } from "../domain/fact.js";
import type { World } from "../domain/world.js";
import { type RecordFile, readStatements } from "./read-statements.js";
import { binds, type Statement } from "./statement.js";

export type Reading = {
  value: FactValue;
  /** The names of the files that state this value for this business, sorted. */
  documents: string[];
};

/** The current value of every fact that the files state, from their text alone. */
export function readCorpus(world: World, files: readonly RecordFile[]): Map<FactId, Reading> {
  const binding = files
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((file) => readStatements(world, file).map((it) => ({ ...it, name: file.name })))
    .filter(binds);

  const latest = new Map<FactId, Statement>();
  for (const statement of binding) {
    const known = latest.get(statement.fact);
    if (!known || statement.date >= known.date) latest.set(statement.fact, statement);
  }

  const readings = new Map<FactId, Reading>();
  for (const [id, { value }] of latest) {
    const agreeing = binding.filter((it) => it.fact === id && sameValue(it.value, value));
    readings.set(id, { value, documents: [...new Set(agreeing.map(({ name }) => name))] });
  }
  return readings;
}
