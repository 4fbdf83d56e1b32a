import type { Details, Lack } from "./detail.js";
import { type Fact, type Facts, varies } from "./fact.js";

type Content = {
  sections: readonly { facts: Facts }[];
  details: Details;
  callerDetails: readonly string[];
  lacks: Readonly<Record<string, Lack>>;
  journeys: readonly { name: string; details: readonly string[]; openings: readonly string[] }[];
};

const moneyKinds = ["amount", "ceiling", "floor"];

function repeated(texts: readonly string[]): string[] {
  const seen = new Set<string>();
  return texts.filter((text) => seen.size === seen.add(text).size);
}

function factProblems([id, fact]: [string, Fact]): string[] {
  const slots = fact.kind === "rule" ? 0 : 1;
  const problems = fact.wordings
    .filter((wording) => wording.split("{}").length - 1 !== slots)
    .map((wording) => `${id} needs ${slots} slots in "${wording}"`);
  if (fact.wordings.length < 3) problems.push(`${id} needs three or more wordings`);
  if (fact.kind !== "rule" && !varies(fact)) problems.push(`${id} has one value: make it a rule`);
  if (moneyKinds.includes(fact.kind) && fact.values.length < 10) {
    problems.push(`${id} is an amount, and needs ten or more values`);
  }
  return problems;
}

/** Mistakes in a world's content that would otherwise show up as wrong scores. */
export function worldProblems(world: Content): string[] {
  const facts = world.sections.flatMap((section) => Object.entries(section.facts));
  const details = Object.entries(world.details);
  const named = [
    ...world.callerDetails,
    ...world.journeys.flatMap((journey) => journey.details),
    ...Object.values({ ...world.details, ...world.lacks }).flatMap(({ instead }) => instead ?? []),
  ];
  const spoken: [string, readonly string[]][] = [
    ...world.journeys.map((journey): [string, readonly string[]] => [
      journey.name,
      journey.openings,
    ]),
    ...details.map(([name, detail]): [string, readonly string[]] => [name, detail.sayings]),
  ];
  const texts = [
    ...facts.flatMap(([id, fact]) => [id, fact.topic, ...fact.wordings]),
    ...spoken.flatMap(([, sentences]) => sentences),
    ...details.flatMap(([, detail]) => detail.missing ?? []),
  ];
  return [
    ...facts.flatMap(factProblems),
    ...repeated(texts).map((text) => `"${text}" is used twice`),
    ...named.filter((name) => !(name in world.details)).map((name) => `no detail is named ${name}`),
    ...details
      .filter(([, { cue, question }]) => !cue.test(question))
      .map(([name]) => `the cue of ${name} does not match its own question`),
    ...spoken
      .filter(([, sentences]) => sentences.length < 3)
      .map(([name]) => `${name} needs three or more ways of being said`),
  ];
}
