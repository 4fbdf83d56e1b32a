/**
 * Text with gaps. `[a|b]` is one of the alternatives, `{3-40}` a whole number, `{$200-900}` a sum
 * in whole dollars, and `{name}` a word from `Setting.words` or one of `company`, `colleague` and
 * `weekday`. `{Name}` gives it a capital. A word stays the same throughout one talk or notice.
 *
 * No template may state or imply a customer-service rule: only facts do that.
 */
export type Template = string;

/** Two people take turns. The first line must make sense to someone who knows nothing. */
export type Talk = { subject: Template; lines: readonly Template[] };

/** A short part of a handbook page. */
export type Notice = { heading: Template; text: Template };

/** Another part of the business, whose affairs end up in the service desk's files. */
export type Department = {
  name: string;
  /** The job title of the person who speaks for it. */
  role: string;
  notices: readonly Notice[];
  /** That person speaks first, to someone from the service desk. */
  talks: readonly Talk[];
};

/** What the documents need to know of a business, beside its facts. */
export type Setting = {
  /** Completes "The company is …". */
  business: string;
  companyNames: readonly string[];
  /**
   * Related businesses with rules of their own: "the trade counter". A passage that names one is
   * about it, so no other text of the world may use these names.
   */
  otherScopes: readonly string[];
  words: Readonly<Record<string, readonly string[]>>;
  /** Those that only this kind of business has. Every company gets IT, finance and the like. */
  departments: readonly Department[];
  /** Calls that touch no journey. The customer speaks first and the agent last. */
  enquiries: readonly Talk[];
};
