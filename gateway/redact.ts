import { parseJson } from "./tolerant.js";

export const keyMark = "[key]";
const tellingLength = 8;

/** Hides a key in a provider's message, be it whole, cut short or masked as in `sk-ab***yz`. */
export function redact(message: string, key: string): string {
  const pieces = new Set<string>();
  for (let at = 0; at + tellingLength <= key.length; at++) {
    pieces.add(key.slice(at, at + tellingLength));
  }
  const reveals = (word: string): boolean => {
    if (word === key || [...pieces].some((piece) => word.includes(piece))) return true;
    const shown = word.split(/[*•…]+|\.{2,}|[xX]{4,}/).map((part) => part.replace(/\.$/, ""));
    const isEnd = (part: string) => part.length > 1 && (key.startsWith(part) || key.endsWith(part));
    return shown.length > 1 && shown.some(isEnd);
  };
  // A short key is a placeholder for a local server, and may well occur inside ordinary words.
  const withoutWhole = key.length < tellingLength ? message : message.replaceAll(key, keyMark);
  return withoutWhole.replace(/[\w*•….-]+/g, (word) => (reveals(word) ? keyMark : word));
}

/** Works on the strings inside JSON, where escapes could hide a key. Clean text is left as it is. */
export function redactBody(body: string, key: string): string {
  const parsed = parseJson(body);
  if (parsed === undefined) return redact(body, key);
  const redacted = JSON.stringify(parsed, (_name, value: unknown) =>
    typeof value === "string" ? redact(value, key) : value,
  );
  return redacted === JSON.stringify(parsed) ? body : redacted;
}
