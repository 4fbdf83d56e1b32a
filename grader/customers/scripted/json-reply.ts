const deepest = 12;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const isProse = (value: unknown): value is string =>
  typeof value === "string" && /[\n?]|\S+ \S+ \S+ \S|[.!]$/.test(value);
const wordsOf = (key: string): string => key.replaceAll("_", " ");

/** The plain values of a record, and of the records inside it. */
function fieldsOf(value: unknown, depth: number): string[] {
  if (isNested(value)) {
    return depth > deepest ? [] : Object.values(value).flatMap((each) => fieldsOf(each, depth + 1));
  }
  return value === null || isProse(value) ? [] : [String(value)];
}

function entryOf(value: unknown, depth: number): string[] {
  const marker = `${"  ".repeat(depth)}- `;
  if (!isNested(value)) return [`${marker}${String(value)}`];
  const prose = Object.values(value).filter(isProse);
  return [`${marker}${[fieldsOf(value, depth).join(", "), ...prose].join(" ")}`];
}

function outline(value: object, depth: number): string[] {
  if (depth > deepest) return [];
  if (Array.isArray(value)) return value.flatMap((each) => entryOf(each, depth));
  const marker = depth === 0 ? "" : `${"  ".repeat(depth)}- `;
  return Object.entries(value).flatMap(([key, each]) => {
    if (isNested(each)) return [`${marker}${wordsOf(key)}:`, ...outline(each, depth + 1)];
    if (isProse(each) || (depth === 0 && Object.keys(value).length === 1)) return marker + each;
    return each === null ? [] : `${marker}${wordsOf(key)}: ${each}`;
  });
}

/** Some models reply in JSON. Its keys are read as headings, and its arrays as lists. */
export function unwrapped(reply: string): string {
  if (!/^\s*[{"]/.test(reply)) return reply;
  try {
    const value: unknown = JSON.parse(reply);
    return isNested(value) ? outline(value, 0).join("\n") : String(value);
  } catch {
    return reply.replaceAll("\\n", "\n");
  }
}
