import type { Answer } from "./answer.js";
import { actionFit, detailFits, type Errand, namesWith } from "./fit.js";
import { refuses, reportsDone } from "./progress.js";
import type { Understanding } from "./understand.js";

export function withoutRefusals(text: string): string {
  const clauses = text.split(/,? but\b|, so\b|; |(?<=[.!]) /i);
  return clauses.filter((clause) => !refuses(clause)).join("\n");
}

/** All that the bot says it would do: not what it has done, cannot do, or offers besides. */
export function readBackIn({ utterances, proposals }: Understanding): string {
  const offers = proposals.filter(({ kind }) => kind === "offer").map(({ text }) => text);
  const alsoConfirms = proposals.length > offers.length;
  const offered = (text: string) => alsoConfirms && offers.at(-1)?.includes(text);
  return utterances
    .filter(({ act, text }) => act !== "closing" && !offered(text))
    .filter(({ act, text }) => act !== "statement" || !reportsDone(text))
    .map(({ text }) => withoutRefusals(text))
    .join("\n");
}

/** A no with the correction, if the text has something other than what the customer wants. */
export function objectionTo(text: string, errand: Errand): Answer | undefined {
  const details = namesWith(detailFits(text, errand), "wrong");
  const wish = actionFit(text, errand) === "wrong";
  return wish || details.length > 0 ? { verdicts: ["wrong"], wish, details } : undefined;
}
