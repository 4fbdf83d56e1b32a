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
