import type { Detail, DetailValue, DetailValues } from "../../../domain/detail.js";
import type { Fit, Journey, World } from "../../../domain/world.js";

/** What a customer is after, and all that they know for it. */
export type Errand = { world: World; journey: Journey; known: DetailValues };

const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, `${pattern.flags}g`);
const bare = (value: DetailValue | undefined): string =>
  ` ${String(value).toLowerCase().replaceAll(",", "").trim()} `;

/** What a value is being changed from is not what the bot proposes. */
const former =
  /\b(current(ly)?|old|original(ly)?|previous(ly)?|instead of|rather than|e\.g\.)(?! (payment|card))\b((?!(?<!ing|set|headed) to | new\b)[^.;→\n])*|\bfrom (?!(your |the )?order)((?! to )[^.;→\n]){1,60}(?= to )/gi;

export function valuesIn(text: string, { shape }: Detail): string[] {
  return shape ? (text.match(everywhere(shape)) ?? []) : [];
}

function optionsIn(text: string, detail: Extract<Detail, { type: "option" }>): string[] {
  const words = bare(text.replace(/[^\p{L}\d]+/gu, " "));
  return Object.entries(detail.options)
    .filter(
      ([option, phrase]) => detail.optionCues?.[option]?.test(text) ?? words.includes(bare(phrase)),
    )
    .map(([option]) => option);
}

export function detailFit(text: string, name: string, { world, known }: Errand): Fit {
  const [detail, value] = [world.details[name], known[name]];
  if (!detail || value === null || value === undefined) return "unsaid";
  const proposed = text.replace(former, " ");
  if (detail.type === "option") {
    const [named, anywhere] = [optionsIn(proposed, detail), optionsIn(text, detail)];
    if (named.includes(String(value))) return "right";
    if (named.length > 0) return "wrong";
    return anywhere.includes(String(value)) ? "right" : "unsaid";
  }
  const isIn = (whole: DetailValue) => (said: string) => bare(whole).includes(bare(said));
  if (valuesIn(text, detail).some(isIn(value))) return "right";
  // A ZIP code, say, may be part of an address that the customer gave.
  const strange = (said: string) => !Object.values(known).some((other) => isIn(other)(said));
  return valuesIn(proposed, detail).some(strange) ? "wrong" : "unsaid";
}

/** What a bot's words make of each detail that the customer knows. Amounts have no shape. */
export function detailFits(text: string, errand: Errand): Record<string, Fit> {
  const names = Object.keys(errand.known);
  const plain = Object.fromEntries(names.map((name) => [name, detailFit(text, name, errand)]));
  return { ...plain, ...errand.journey.talk.fits?.(text, errand.known) };
}

/** Whether a bot's words name the kind of action that was asked for, or only another. */
export function actionFit(text: string, { world, journey }: Errand): Fit {
  const { cue, outcomes } = journey.talk;
  if (cue.test(text)) return "right";
  const rest = outcomes ? text.replace(everywhere(outcomes), " ") : text;
  return world.journeys.some(({ talk }) => talk.cue.test(rest)) ? "wrong" : "unsaid";
}

export function namesWith(fits: Record<string, Fit>, wanted: Fit): string[] {
  return Object.keys(fits).filter((name) => fits[name] === wanted);
}
