import { z } from "zod";

// Providers add, drop and null fields freely. One odd field must not hide the usage beside it.

export function maybe<T extends z.ZodType>(schema: T) {
  return schema
    .nullish()
    .catch(undefined)
    .transform((value) => value ?? undefined);
}

/** Keeps the items that fit. */
export function listOf<T extends z.ZodType>(item: T) {
  return z
    .array(maybe(item))
    .catch([])
    .transform((items) => items.filter((value) => value !== undefined));
}

export const text = maybe(z.string());
export const count = maybe(z.number().nonnegative());

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function isBody(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function pick(value: unknown, fields: readonly string[]): Record<string, unknown> {
  const entries = isBody(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter(([field]) => fields.includes(field)));
}

/** Some servers take 0 or -1 to mean no limit. */
export function tokenLimit(value: unknown): number | undefined {
  return typeof value === "number" && value >= 1 ? value : undefined;
}
