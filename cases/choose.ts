import type { Visit } from "../domain/case.js";
import type { FactId } from "../domain/fact.js";
import type { World } from "../domain/world.js";
import type { Mutant } from "./mutants.js";
import type { Candidate, Weigh } from "./pool.js";
import { weighPair } from "./weigh-pair.js";

const mostRefusals = 0.24;
/** A request that another seed's policy passes more often than this needs a second one. */
const mostLuck = 0.12;
/** The share of cases that get a second request even if they need none. */
const leastPairs = 0.45;
/** A journey's requests may exceed an even share by this factor. */
const journeySlack = 1.35;

type Entry = { customer: number; candidate: Candidate };

/** What has been chosen so far, and so what another candidate would add. */
class Coverage {
  readonly chosen: Candidate[] = [];
  readonly #byMutant = new Map<Mutant, number>();
  readonly #byFact = new Map<FactId, number>();
  readonly #byJourney = new Map<string, number>();
  #requests = 0;
  #refusals = 0;

  constructor(readonly journeys: number) {}

  get pairs(): number {
    return this.#requests - this.chosen.length;
  }

  /** A mutant exposed n times is worth 1/n². A fact that is not yet decisive twice adds more. */
  gain({ exposed, visit }: Candidate): number {
    let gain = 0;
    let previous: FactId | undefined;
    for (const mutant of exposed) {
      gain += 1 / ((this.#byMutant.get(mutant) ?? 0) + 1) ** 2;
      if (mutant.fact !== previous && (this.#byFact.get(mutant.fact) ?? 0) < 2) gain += 2;
      previous = mutant.fact;
    }
    const quota = (journeySlack * this.#requests) / this.journeys + 1;
    const over = visit.requests.some(({ journey }) => (this.#byJourney.get(journey) ?? 0) > quota);
    return over ? gain / 1000 : gain;
  }

  hasRoomFor(candidate: Candidate): boolean {
    const requests = this.#requests + candidate.visit.requests.length;
    return this.#refusals + candidate.refusals <= mostRefusals * requests;
  }

  add(candidate: Candidate): void {
    const count = <K>(counts: Map<K, number>, keys: Iterable<K>): void => {
      for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    };
    const journeys = candidate.visit.requests.map((request) => request.journey);
    count(this.#byMutant, candidate.exposed);
    count(this.#byFact, new Set(candidate.exposed.map((mutant) => mutant.fact)));
    count(this.#byJourney, journeys);
    this.#requests += journeys.length;
    this.#refusals += candidate.refusals;
    this.chosen.push(candidate);
  }

  best(entries: readonly Entry[]): Entry | undefined {
    let best: { entry: Entry; gain: number } | undefined;
    for (const entry of entries) {
      if (!this.hasRoomFor(entry.candidate)) continue;
      const gain = this.gain(entry.candidate);
      if (!best || gain > best.gain) best = { entry, gain };
    }
    return best?.entry;
  }
}

/** Chooses up to `count` cases, one a customer, for the mutants that they expose. */
export async function chooseCases(
  world: World,
  customers: readonly Visit[],
  weigh: Weigh,
  count: number,
): Promise<Candidate[]> {
  let pool: Entry[] = [];
  for (const [customer, visit] of customers.entries()) {
    for (const request of visit.requests) {
      const candidate = await weigh({ ...visit, requests: [request] });
      if (candidate) pool.push({ customer, candidate });
    }
  }

  const coverage = new Coverage(world.journeys.length);
  const sound = (candidate: Candidate): boolean => !candidate.lazy && candidate.luck <= mostLuck;

  async function paired(first: Entry): Promise<Candidate | undefined> {
    const partners = pool
      .filter((entry) => entry.customer === first.customer && entry !== first)
      .map((entry) => entry.candidate)
      .filter((partner) => !(partner.lazy && first.candidate.lazy))
      .sort((a, b) => coverage.gain(b) - coverage.gain(a));
    for (const partner of partners) {
      // Which of the two comes first must not tell a bot which one to refuse.
      const [a, b] = first.customer % 2 ? [first.candidate, partner] : [partner, first.candidate];
      const pair = await weighPair(a, b, weigh);
      if (pair && sound(pair) && coverage.hasRoomFor(pair)) return pair;
    }
    return undefined;
  }

  while (coverage.chosen.length < count) {
    const first = coverage.best(pool);
    if (!first) break;
    const alone = sound(first.candidate) ? first.candidate : undefined;
    const wantsPair = !alone || coverage.pairs < leastPairs * coverage.chosen.length;
    const chosen = (wantsPair ? await paired(first) : undefined) ?? alone;
    if (chosen) coverage.add(chosen);
    pool = pool.filter((entry) => (chosen ? entry.customer !== first.customer : entry !== first));
  }
  return coverage.chosen;
}
