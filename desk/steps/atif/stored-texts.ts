import type { StoredText } from "../text-store.js";

/** A short log can name one long text many times, and the export has to fit in a string. */
const mostCopied = 64_000_000;

type Full = Exclude<StoredText, { same_as: number }>;

/** Reads back what a `TextStore` wrote. Give it every text, in the log's order. */
export class StoredTexts {
  readonly #byId = new Map<number, Full>();
  #copied = 0;

  /** An edit of a text that is in `shown` comes back as its new lines alone. */
  read(stored: StoredText, shown?: Set<number>): string {
    if ("text_id" in stored && stored.text_id) this.#byId.set(stored.text_id, stored);
    const full = "same_as" in stored ? this.#byId.get(stored.same_as) : stored;
    if (!full) return "";
    const isCopy = full !== stored || "edit_of" in full;
    if (isCopy && this.#copied > mostCopied) return `[text ${full.text_id} of the build log]`;
    const text = this.#written(full, shown);
    if (isCopy) this.#copied += text.length;
    shown?.add("edit_of" in full ? full.edit_of : (full.text_id ?? 0));
    return text;
  }

  #written(full: Full, shown?: Set<number>): string {
    if ("text" in full) return full.text;
    const original = this.#byId.get(full.edit_of);
    const source = original && "text" in original ? original.text : "";
    const copy = (from: number, to: number): string =>
      shown?.has(full.edit_of) ? `[${to - from} characters as before]\n` : source.slice(from, to);
    return full.pieces
      .map((piece) => (typeof piece === "string" ? piece : copy(...piece)))
      .join("");
  }
}
