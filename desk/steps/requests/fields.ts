// No zod here: every request brings its whole history, and is read while streams wait.

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const stringOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** A lone value counts as a list of one. */
export function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** A tool call's arguments, which some protocols send as text and some as an object. */
export const argumentsOf = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value ?? {});
