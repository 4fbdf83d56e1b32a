import { keyMark } from "./redact.js";

/** Longer than any vendor's public prefix, such as `sk-ant-api03-`, which an answer may well hold. */
const tellingLength = 16;

/**
 * Hides a key in one answer, also where it is spread over the events of a stream. Unlike `redact`,
 * it leaves alone what merely looks like a key, since an answer may be code that the builder runs.
 */
export class KeyFilter {
  readonly #length: number;
  /** Every telling run of the key holds one of these, so most text is cleared by a few searches. */
  readonly #clues: string[] = [];
  /** For each field, the end of the text that it has carried so far. */
  readonly #tails = new Map<string, string>();
  #found = false;

  constructor(private readonly key: string) {
    this.#length = Math.min(key.length, tellingLength);
    // A placeholder for a local server, such as "anything", may well be a word of the answer.
    const isSecret = key.length >= 12 || (key.length >= 8 && /\d/.test(key));
    const size = Math.floor(this.#length / 2);
    for (let at = 0; isSecret && at + size <= key.length; at += size) {
      this.#clues.push(key.slice(at, at + size));
    }
  }

  /** Takes a text and its parsed JSON, if any. Gives the same text back unless it held the key. */
  read(text: string, parsed: unknown): { text: string; data: unknown } {
    this.#found = false;
    const data = this.#hideIn(parsed ?? text, "");
    if (!this.#found) return { text: this.hideWhole(text), data };
    return { text: this.hideWhole(parsed === undefined ? `${data}` : JSON.stringify(data)), data };
  }

  hideWhole(text: string): string {
    return this.#clues.length === 0 ? text : text.replaceAll(this.key, keyMark);
  }

  #hideIn(value: unknown, field: string): unknown {
    if (typeof value === "string") return this.#hide(value, field);
    if (typeof value !== "object" || value === null) return value;
    const holder = value as Record<string, unknown>;
    for (const name of Object.keys(holder)) holder[name] = this.#hideIn(holder[name], name);
    return holder;
  }

  #hide(piece: string, field: string): string {
    const tail = this.#tails.get(field) ?? "";
    const text = tail + piece;
    this.#tails.set(field, text.slice(1 - this.#length));
    if (!this.#clues.some((clue) => text.includes(clue))) return piece;

    let shown = "";
    let hiddenTo = tail.length;
    for (let at = 0; at + this.#length <= text.length; at++) {
      if (!this.key.includes(text.slice(at, at + this.#length))) continue;
      if (shown === "" || at > hiddenTo) shown += text.slice(hiddenTo, at) + keyMark;
      hiddenTo = at + this.#length;
      this.#found = true;
    }
    return shown + text.slice(hiddenTo);
  }
}
