const letter = "[\\p{L}\\p{N}]";
const gap = "[^\\p{L}\\p{N}\\n]{0,3}";

/**
 * Writes each of the customer's codes, names and addresses as the records have it. Models change
 * case and punctuation whatever they are told, and a bot must not lose a conversation by that.
 */
export function respell(message: string, values: readonly string[]): string {
  // The longest last, since a ZIP code may also be part of an address.
  const shortestFirst = values.toSorted((a, b) => a.length - b.length);
  return shortestFirst.reduce((text, value) => {
    const [first, ...rest] = value.match(/[\p{L}\p{N}]+/gu) ?? [];
    if (first === undefined) return text;
    // An area code may have been put in brackets.
    const start = rest.length > 0 ? `(?:\\(${first}(?=\\))|${first})` : first;
    const words = [start, ...rest].join(gap);
    return text.replace(new RegExp(`(?<!${letter})${words}(?!${letter})`, "giu"), () => value);
  }, message);
}
