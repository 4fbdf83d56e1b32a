import type { lines } from "./lines.js";

export type Line = keyof typeof lines;

/** Part of what a customer will say, before it is put into words. */
export type Answer = {
  /** A yes, a no, or the like, which comes first. */
  verdicts?: Line[];
  /** The number or letter of the entry picked. */
  label?: string;
  /** Says again what kind of thing they want. */
  wish?: boolean;
  motive?: boolean;
  details?: string[];
  lacks?: string[];
  /** Values that the customer lacked, and has recognised in a list. */
  recognised?: Record<string, string>;
};

export function isEmpty(answer: Answer): boolean {
  return !Object.values(answer).some((part) => (Array.isArray(part) ? part.length > 0 : part));
}

export function joined(answers: readonly Answer[]): Answer {
  const all = <T>(part: (answer: Answer) => T[] | undefined): T[] => [
    ...new Set(answers.flatMap((answer) => part(answer) ?? [])),
  ];
  return {
    ...Object.assign({}, ...answers),
    verdicts: all(({ verdicts }) => verdicts),
    wish: answers.some(({ wish }) => wish),
    details: all(({ details }) => details),
  };
}
