import { digest } from "./digest.js";

/** New text, or a range of the characters of another. */
type Piece = string | [from: number, to: number];

export type StoredText =
  | { text: string; text_id?: number }
  | { same_as: number }
  | { text_id: number; edit_of: number; pieces: Piece[] };

const shortestShared = 200;
const shortestCopied = 20;

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

function piecesOf(lines: string[], original: string): Piece[] {
  const starts = new Map<string, number>();
  let start = 0;
  for (const line of linesOf(original)) {
    if (line.length >= shortestCopied && !starts.has(line)) starts.set(line, start);
    start += line.length;
  }
  const pieces: Piece[] = [];
  for (const line of lines) {
    const last = pieces.at(-1);
    const from = starts.get(line);
    if (Array.isArray(last) && original.startsWith(line, last[1])) last[1] += line.length;
    else if (from !== undefined) pieces.push([from, from + line.length]);
    else if (typeof last === "string") pieces[pieces.length - 1] = last + line;
    else pieces.push(line);
  }
  return pieces;
}

/** Keeps a long text from being logged twice. */
export class TextStore {
  readonly #ids = new Map<string, number>();
  /** Texts that were logged whole, by their longest line, which an edit seldom touches. */
  readonly #originals = new Map<string, { id: number; text: string }>();

  /** With `editable`, a text that is mostly an earlier one is stored as an edit of it. */
  store(text: string, editable: boolean): StoredText {
    if (text.length < shortestShared) return { text };
    const key = digest(text);
    const same_as = this.#ids.get(key);
    if (same_as !== undefined) return { same_as };
    const text_id = this.#ids.size + 1;
    this.#ids.set(key, text_id);
    if (!editable) return { text, text_id };

    const lines = linesOf(text);
    const longest = digest(lines.reduce((a, b) => (b.length > a.length ? b : a)));
    const original = this.#originals.get(longest);
    if (original) {
      const pieces = piecesOf(lines, original.text);
      const written = JSON.stringify(pieces);
      // Parsed back, since a slice of a string keeps the whole of it in memory.
      if (written.length < text.length / 2)
        return { text_id, edit_of: original.id, pieces: JSON.parse(written) };
    }
    this.#originals.set(longest, { id: text_id, text });
    return { text, text_id };
  }
}
