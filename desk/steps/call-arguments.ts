import { parseJson } from "../../gateway/tolerant.js";
import { type Fields, isFields } from "./requests/fields.js";

/** `JSON.parse` takes any depth, but `JSON.stringify` overflows the stack. */
const deepest = 40;

function fits(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < deepest && Object.values(value).every((inner) => fits(inner, depth + 1));
}

/** Text that is no JSON object, such as a patch or a program, comes back as `input`. */
export function parsedArguments(text: string): Fields {
  const value = parseJson(text.trim() || "{}");
  return isFields(value) && fits(value, 0) ? value : { input: text };
}

const sorted = (_: string, value: unknown): unknown =>
  isFields(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for the same arguments, however they are spaced, escaped and ordered. */
export const canonicalArguments = (text: string): string =>
  JSON.stringify(parsedArguments(text), sorted);
