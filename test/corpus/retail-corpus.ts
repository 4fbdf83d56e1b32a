import { drawPolicy } from "../../cases/mutants.js";
import { drawCompany } from "../../corpus/company.js";
import { type CorpusDocument, type CorpusInput, drawCorpus } from "../../corpus/draw-corpus.js";
import { formNames } from "../../corpus/form-names.js";
import type { Levers } from "../../corpus/plan/outline.js";
import { varies } from "../../domain/fact.js";
import { Random } from "../../domain/random.js";
import { retail } from "../../worlds/retail/world.js";

export type Drawn = CorpusInput & { documents: CorpusDocument[] };

export const varying = Object.entries(retail.facts)
  .filter(([, fact]) => varies(fact))
  .map(([id]) => id);

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `corpus-seed-${index}`);
}

/** The retail world's documents, with a fifth of the varying facts held. */
export function drawRetail(
  seed: string,
  levers: Partial<Levers> = {},
  given: Partial<CorpusInput> = {},
): Drawn {
  const random = new Random(seed);
  const input: CorpusInput = {
    world: retail,
    policy: drawPolicy(retail.facts, random.stream("policy")),
    company: drawCompany(retail.setting, random.stream("company")),
    today: "2026-06-15",
    held: random.stream("held").sample(varying, Math.round(varying.length / 5)),
    stale: new Map(),
    levers: { forms: formNames, superseded: 0.4, distractors: 0.4, ...levers },
    random: random.stream("documents"),
    ...given,
  };
  return { ...input, documents: drawCorpus(input) };
}
