import type { Random } from "../../../domain/random.js";
import type { Address } from "../records/address.js";

/** By state: each city with the first three digits of its ZIP codes. */
const cities = {
  CO: { Denver: "802", Boulder: "803", Pueblo: "810" },
  GA: { Atlanta: "303", Macon: "312", Savannah: "314" },
  OH: { Columbus: "432", Toledo: "436", Dayton: "454" },
  OR: { Portland: "972", Salem: "973", Eugene: "974" },
  PA: { Pittsburgh: "152", Erie: "165", Scranton: "185" },
  TX: { Dallas: "752", Waco: "767", Austin: "787" },
  AK: { Anchorage: "995", Fairbanks: "997" },
  HI: { Hilo: "967", Honolulu: "968" },
};
export type State = keyof typeof cities;

export const mainlandStates: readonly State[] = ["CO", "GA", "OH", "OR", "PA", "TX"];

const streets = ["Juniper", "Foundry", "Lakeview", "Prospect", "Sycamore", "Quarry", "Meridian"];
const suffixes = ["Street", "Avenue", "Road", "Lane", "Drive", "Court"];

export function drawAddress(random: Random, state = random.pick(mainlandStates)): Address {
  const [city, zipStart] = random.pick(Object.entries(cities[state]));
  const street = `${random.int(12, 4800)} ${random.pick(streets)} ${random.pick(suffixes)}`;
  return { street, city, state, zip_code: `${zipStart}${random.digits(2)}` };
}
