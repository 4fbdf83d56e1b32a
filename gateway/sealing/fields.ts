import { isBody } from "../tolerant.js";
import type { Body } from "../wire.js";
import { Forbidden, type Removals } from "./removals.js";

const secondModel = "names a second model";
const stored = "names something that is stored at the provider. Send the whole conversation";

const refusedFields = new Map([
  ["models", secondModel],
  ["preset", secondModel],
  ["prompt", stored],
  ["previous_response_id", stored],
  ["conversation", stored],
  ["thread", stored],
  ["cachedContent", stored],
]);

/** Turns a list that is written as words into a set. */
export function names(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A copy with the listed fields only. Any other might switch on a tool, or change the price. */
export function listedFields(body: Body, listed: ReadonlySet<string>, removals: Removals): Body {
  const kept: Body = {};
  for (const [field, value] of Object.entries(body)) {
    if (listed.has(field)) kept[field] = value;
    else if (Array.isArray(value) ? value.length > 0 : value) {
      const why = refusedFields.get(field);
      if (why) throw new Forbidden(`"${field}" is not allowed: it ${why}`);
      removals.add("field", field);
    }
  }
  return kept;
}

/** More would multiply what one call can cost, past the menu's limit and a cap's reserve. */
export function requireOneAnswer(body: Body, field: string): void {
  if ((body[field] ?? 1) !== 1)
    throw new Forbidden(`"${field}" must be 1: ask for one answer at a time`);
}

/** Google takes one object in place of a list of them, and other servers may be as lenient. */
export function bodiesIn(value: unknown): Body[] {
  return (Array.isArray(value) ? value : [value]).filter(isBody);
}

/** Changes the objects of a list, or a lone object, and leaves all else as it is. */
export function mapBodies(value: unknown, change: (body: Body) => Body): unknown {
  if (Array.isArray(value)) return value.map((item) => mapBodies(item, change));
  return isBody(value) ? change(value) : value;
}
