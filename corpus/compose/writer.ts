import { spellMoney } from "../../domain/figure.js";
import type { Random } from "../../domain/random.js";
import type { Template } from "../../domain/setting.js";

export type Words = Readonly<Record<string, readonly string[]>>;
export type Slots = Readonly<Record<string, string>>;

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Leaves an acronym as it is. */
export function uncapitalise(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}

/** Fills in the templates of one document, and uses none twice while there are others. */
export class Writer {
  readonly #random: Random;
  readonly #words: Words;
  readonly #used = new Set<unknown>();

  constructor(random: Random, words: Words) {
    this.#random = random;
    this.#words = words;
  }

  unused<T>(items: readonly T[]): T[] {
    return items.filter((item) => !this.#used.has(item));
  }

  choose<T>(items: readonly T[]): T {
    const unused = this.unused(items);
    const item = this.#random.pick(unused.length > 0 ? unused : items);
    this.#used.add(item);
    return item;
  }

  say(templates: readonly Template[], slots: Slots = {}): string {
    return this.filler(slots)(this.choose(templates));
  }

  /** Fills in templates that belong together: a word is the same in all of them. */
  filler(slots: Slots = {}): (template: Template) => string {
    const chosen = new Map(Object.entries(slots));
    return (template) =>
      template
        .replace(/\[([^\]]*)\]/g, (_, options: string) => this.#random.pick(options.split("|")))
        .replace(/\{([^}]*)\}/g, (_, gap: string) => this.#number(gap) ?? this.#word(gap, chosen));
  }

  #number(gap: string): string | undefined {
    const range = /^(\$?)(\d+)-(\d+)$/.exec(gap);
    if (!range) return undefined;
    const number = this.#random.int(Number(range[2]), Number(range[3]));
    return range[1] ? spellMoney(number * 100) : String(number);
  }

  #word(gap: string, chosen: Map<string, string>): string {
    const name = uncapitalise(gap);
    const options = this.#words[name];
    const word = chosen.get(name) ?? (options && this.#random.pick(options));
    if (word === undefined) throw new Error(`A template has {${gap}}, and there is no such word.`);
    chosen.set(name, word);
    return name === gap ? word : capitalise(word);
  }
}
