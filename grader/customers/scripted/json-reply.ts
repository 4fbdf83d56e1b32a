// Bounds the time that a reply takes.
const deepest = 12;
const speech = /^(message|reply|response|text|content|answer)$/i;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const isProse = (value: unknown): boolean => /[\n?]|\s\S+\s\S+\s\S|[.!]$/.test(String(value));
const markerAt = (depth: number): string => `${"  ".repeat(depth)}- `;

function valuesIn(value: unknown, depth: number): unknown[] {
  if (!isNested(value)) return value === null ? [] : [value];
  return depth > deepest ? [] : Object.values(value).flatMap((each) => valuesIn(each, depth + 1));
}

/** A record in an array is one entry: its plain values, with its sentences below them. */
function entryOf(record: unknown, depth: number): string[] {
  const values = valuesIn(record, depth);
  const plain = values.filter((value) => !isProse(value)).join(", ");
  const [head, ...rest] = [plain, ...values.filter(isProse)].filter(Boolean);
  if (head === undefined) return [];
  return [markerAt(depth) + head, ...rest.map((text) => markerAt(depth + 1) + text)];
}

function outline(value: object, depth: number): string[] {
  if (depth > deepest) return [];
  if (Array.isArray(value)) return value.flatMap((each) => entryOf(each, depth));
  const marker = depth === 0 ? "" : markerAt(depth);
  return Object.entries(value).flatMap(([key, each]) => {
    const heading = `${marker}${key.replaceAll("_", " ")}:`;
    if (isNested(each)) return [heading, ...outline(each, depth + 1)];
    if (each === null) return [];
    return isProse(each) || speech.test(key) ? marker + each : `${heading} ${each}`;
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
