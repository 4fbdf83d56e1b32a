import { spellDate, unspellDate } from "./calendar.js";
import { spellMoney } from "./figure.js";

/** `null`: the customer does not have it. Money is in cents. */
export type DetailValue = string | number | null;
export type DetailValues = Readonly<Record<string, DetailValue>>;

/** Something that a customer knows: a field of a ticket, or an answer in a dialogue. */
export type Detail = {
  /** Documents the ticket's field, and names the detail in the brief. */
  readonly description: string;
  /** How the reference bot asks for it. */
  readonly question: string;
  /** Matches any way in which a bot may ask for it. */
  readonly cue: RegExp;
  /** How a value looks among alternatives. A bot that shows several to pick from asks for one. */
  readonly listed?: RegExp;
  /** Finds values of this kind in what a bot says, so that a wrong one can be told from the right. */
  readonly shape?: RegExp;
  /** The detail that a customer gives when they do not have this one. */
  readonly instead?: string;
  /** Sentences with `{}` for the value, unlike any other detail's. The first is for samples only. */
  readonly sayings: readonly string[];
  /** Sentences for not having it, likewise. A detail without them is never `null`. */
  readonly missing?: readonly string[];
} & (
  | { readonly type: "text" | "date" | "money" | "count" }
  | {
      readonly type: "option";
      readonly options: Readonly<Record<string, string>>;
      /** How a bot may name an option, where not just as the customer does. */
      readonly optionCues?: Readonly<Record<string, RegExp>>;
    }
);

/** Something that bots ask for and customers cannot give, unless a detail of theirs has its cue. */
export type Lack = Pick<Detail, "cue" | "instead"> & {
  /** Completes "I don't have …". */
  readonly what: string;
};

export type Details = Readonly<Record<string, Detail>>;

export type ValueOf<D extends Detail> =
  | (D extends { options: infer O } ? keyof O : D["type"] extends "text" | "date" ? string : number)
  | (D extends { missing: readonly string[] } ? null : never);

export type ValuesOf<D extends Details> = { [Name in keyof D]: ValueOf<D[Name]> };

type Spoken = { type: Detail["type"]; options?: Readonly<Record<string, string>> };

export function spellDetail(detail: Spoken, value: string | number): string {
  if (detail.type === "money") return spellMoney(Number(value));
  if (detail.type === "date") return spellDate(String(value));
  return detail.options?.[value] ?? String(value);
}

/** The reverse of `spellDetail`. */
export function unspellDetail(detail: Spoken, phrase: string): string | number | undefined {
  if (detail.type === "money" || detail.type === "count") return Number(phrase.replace(/\D/g, ""));
  if (detail.type === "date") return unspellDate(phrase);
  if (!detail.options) return phrase;
  return Object.entries(detail.options).find(([, spoken]) => spoken === phrase)?.[0];
}
