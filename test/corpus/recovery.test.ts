import { describe, expect, it } from "vitest";
import { formNames } from "../../corpus/form-names.js";
import { readCorpus } from "../../corpus/read-corpus.js";
import { findStatements } from "../../domain/wording.js";
import { type Drawn, drawRetail, seeds, varying } from "./retail-corpus.js";

function expectRecovery({ world, policy, held, documents }: Drawn): void {
  const files = documents.map(({ name, text }) => ({ name, text }));
  const expected = Object.entries(policy)
    .filter(([id]) => !held.includes(id))
    .map(([id, value]) => {
      const carriers = documents.filter(({ facts }) => facts.includes(id));
      return [id, { value, documents: carriers.map(({ name }) => name) }];
    });
  expect(Object.fromEntries(readCorpus(world, files))).toEqual(Object.fromEntries(expected));
}

describe("reading a drawn corpus back", () => {
  it.each(seeds(20))("gives the documented facts and the files that state them: %s", (seed) => {
    expectRecovery(drawRetail(seed));
  });

  it.each(formNames)("works with %s as the only form", (form) => {
    for (const seed of seeds(3)) {
      const drawn = drawRetail(seed, { forms: [form], superseded: 1 });
      expect(new Set(drawn.documents.map((document) => document.form))).toEqual(new Set([form]));
      expectRecovery(drawn);
    }
  });

  it.each([
    { superseded: 0, distractors: 0 },
    { superseded: 1, distractors: 0 },
    { superseded: 0, distractors: 0.9 },
    { superseded: 1, distractors: 0.9 },
  ])("works at the extremes %o", (levers) => {
    for (const seed of seeds(2)) expectRecovery(drawRetail(seed, levers));
  });

  it("works with no fact held, and with every varying fact held", () => {
    expectRecovery(drawRetail("none", {}, { held: [] }));
    expectRecovery(drawRetail("all", {}, { held: varying }));
  });

  it("finds each sentence whole in the raw file, as a search would", () => {
    for (const { world, policy, documents } of seeds(5).map((seed) => drawRetail(seed))) {
      for (const [id, fact] of Object.entries(world.facts)) {
        for (const { text } of documents.filter(({ facts }) => facts.includes(id))) {
          expect(findStatements(fact, text).map(({ value }) => value)).toContainEqual(policy[id]);
        }
      }
    }
  });
});

describe("a held fact", () => {
  it.each(seeds(5))("is stated nowhere, and a document points to the client: %s", (seed) => {
    const { world, held, company, documents } = drawRetail(seed, { superseded: 1 });
    const everything = documents.map(({ text }) => text).join("\n");
    const pointers = documents.filter(({ text }) => text.includes(company.client.name));
    const facts = Object.entries(world.facts).filter(([id]) => held.includes(id));
    expect(facts.length).toBeGreaterThan(0);
    for (const [id, fact] of facts) {
      expect(findStatements(fact, everything), id).toEqual([]);
      expect(
        pointers.some(({ text }) => text.includes(fact.topic)),
        id,
      ).toBe(true);
    }
  });

  it("is the only reason for naming the client", () => {
    const { company, documents } = drawRetail("none", {}, { held: [] });
    expect(documents.filter(({ text }) => text.includes(company.client.name))).toEqual([]);
  });
});
