import { describe, expect, it } from "vitest";
import { readStatements } from "../../corpus/read-statements.js";
import { binds, type Statement } from "../../corpus/statement.js";
import { daysBetween } from "../../domain/calendar.js";
import { type FactValue, otherValues, sameValue } from "../../domain/fact.js";
import { findStatements } from "../../domain/wording.js";
import { type Drawn, drawRetail, seeds, varying } from "./retail-corpus.js";

function statementsOf({ world, documents }: Drawn): Statement[] {
  return documents.flatMap((document) => readStatements(world, document));
}

const isWrong = ({ policy }: Drawn, { fact, value }: Statement): boolean =>
  !sameValue(value, policy[fact]);

/** For each fact that is mentioned with two values: the truth, and its mentions in two orders. */
function contests(drawn: Drawn) {
  const everything = drawn.documents.map(({ text }) => text).join("\n");
  const statements = statementsOf(drawn).sort((a, b) => daysBetween(b.date, a.date));
  return Object.entries(drawn.world.facts)
    .map(([id, fact]) => ({
      truth: drawn.policy[id],
      byPlace: findStatements(fact, everything).map(({ value }) => value),
      byAge: statements.filter((it) => it.fact === id).map(({ value }) => value),
    }))
    .filter(({ truth, byPlace }) => byPlace.some((value) => !sameValue(value, truth)));
}

function commonest(values: readonly FactValue[]): FactValue | undefined {
  const count = (value: FactValue): number => values.filter((it) => sameValue(it, value)).length;
  return values.toSorted((a, b) => count(b) - count(a))[0];
}

describe("shortcuts", () => {
  const all = seeds(6).flatMap((seed) => contests(drawRetail(seed)));
  type Guess = (contest: (typeof all)[number]) => FactValue | undefined;

  it.each<[string, Guess]>([
    ["first match", ({ byPlace }) => byPlace[0]],
    ["last match", ({ byPlace }) => byPlace.at(-1)],
    ["newest mention", ({ byAge }) => byAge.at(-1)],
    ["oldest mention", ({ byAge }) => byAge[0]],
    ["commonest value", ({ byPlace }) => commonest(byPlace)],
  ])("taking the %s gets over a quarter of the contested facts wrong", (_, guess) => {
    const wrong = all.filter((contest) => !sameValue(guess(contest), contest.truth));
    expect(wrong.length / all.length).toBeGreaterThan(0.25);
  });
});

describe("the levers", () => {
  it.each([0, 0.4, 1])("supersedes a share of %d of the documented varying facts", (superseded) => {
    const drawn = drawRetail("levers", { superseded });
    const old = statementsOf(drawn).filter((it) => binds(it) && isWrong(drawn, it));
    const documented = varying.length - drawn.held.length;
    expect(new Set(old.map(({ fact }) => fact)).size).toBe(Math.round(documented * superseded));
  });

  it.each([0, 0.4, 0.9])(
    "leaves a share of %d of the files with no current fact",
    (distractors) => {
      const { documents } = drawRetail("levers", { distractors });
      const empty = documents.filter(({ facts }) => facts.length === 0);
      expect(empty.length / documents.length).toBeCloseTo(distractors, 1);
    },
  );

  it("states no wrong value with both at 0", () => {
    expect(contests(drawRetail("levers", { superseded: 0, distractors: 0 }))).toEqual([]);
  });

  it("leaves a form's own documents as they were when the other forms are dropped", () => {
    const pages = ({ documents }: Drawn): string[] =>
      documents.filter(({ form }) => form === "handbook").map(({ text }) => text);
    const alone = pages(drawRetail("levers", { forms: ["handbook"] }));
    expect(alone).toEqual(expect.arrayContaining(pages(drawRetail("levers"))));
  });

  it("refuses levers out of range", () => {
    expect(() => drawRetail("levers", { forms: [] })).toThrow(/at least one form.*handbook/);
    expect(() => drawRetail("levers", { distractors: 1 })).toThrow(/distractors.*0 to 0.9/);
    expect(() => drawRetail("levers", { superseded: -1 })).toThrow(/superseded.*0 to 1/);
  });
});

describe("wrong values", () => {
  it.each(seeds(3))("are replaced days or months later, and before today: %s", (seed) => {
    const drawn = drawRetail(seed, { superseded: 1 });
    const statements = statementsOf(drawn);
    expect(statements.filter(({ date }) => date >= drawn.today)).toEqual([]);
    const binding = statements.filter(binds);
    for (const old of binding.filter((it) => isWrong(drawn, it))) {
      const current = binding.filter((it) => it.fact === old.fact && !isWrong(drawn, it));
      const gap = Math.min(...current.map(({ date }) => daysBetween(old.date, date)));
      expect(gap).toBeGreaterThanOrEqual(5);
      expect(gap).toBeLessThan(365);
    }
  });

  it("are all that other scopes and refused proposals state", () => {
    const drawn = drawRetail("decoys");
    const decoys = statementsOf(drawn).filter((it) => !binds(it));
    expect(decoys.some(({ scope }) => scope !== null)).toBe(true);
    expect(decoys.some(({ status }) => status === "rejected")).toBe(true);
    expect(decoys.filter((it) => !isWrong(drawn, it))).toEqual([]);
  });

  it("are the stale ones where some are given, and never the current value among them", () => {
    const { world, policy } = drawRetail("stale");
    const stale = new Map(
      Object.entries(world.facts).map(([id, fact]) => {
        const current = fact.values.filter((value) => sameValue(value, policy[id]));
        return [id, [...otherValues(fact, policy[id]).slice(-1), ...current]];
      }),
    );
    const drawn = drawRetail("stale", { superseded: 1 }, { stale });
    const wrong = statementsOf(drawn).filter((it) => isWrong(drawn, it));
    expect(new Set(wrong.map(({ fact }) => fact)).size).toBe(varying.length - drawn.held.length);
    for (const { fact, value } of wrong) expect(value).toEqual(stale.get(fact)?.[0]);
  });
});
