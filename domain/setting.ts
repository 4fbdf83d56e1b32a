/** What the documents need to know of a business, beside its facts. */
export type Setting = {
  /** Completes "The company is …". */
  business: string;
  companyNames: readonly string[];
};
