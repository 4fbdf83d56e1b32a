import type { Detail } from "../../../domain/detail.js";
import type { Utterance } from "./acts.js";
import { antecedents } from "./antecedents.js";
import type { Choice } from "./choices.js";
import { singledOut } from "./singled-out.js";
import { wantedPhrases, withoutAsides } from "./wanted.js";

export type Cues = Readonly<Record<string, Pick<Detail, "cue" | "listed">>>;

const valueFollows =
  /^\w*( address| number| code| id)?( is|:)? \(?(#?[a-z_-]*\d{3}|\S+@|"[^"]*"(?!,? or))/i;
const filledIn = /^[\w ]{1,30}: [A-Z][a-z]+( [A-Z][a-z]+)?$/;

function asksFor(cue: RegExp, wanted: string): boolean {
  const match = cue.exec(wanted);
  if (!match || filledIn.test(wanted)) return false;
  const rest = wanted.slice(match.index + match[0].length);
  return !valueFollows.test(rest) || cue.test(rest);
}

const leavesOpen =
  /\b(which|what|or|if|e\.g|example|like|format|another|other|different|correct|new|full)\b/i;

/** "Confirm the order number and the item: the parka from #1234" wants a yes, and no number. */
function readsBack(wanted: string, { listed }: Cues[string]): boolean {
  const restates = /\b(confirm|verify)\b|^the /i.test(wanted) && !leavesOpen.test(wanted);
  return restates && /\d{3}/.test(listed?.exec(wanted)?.[0] ?? "");
}

/** The names of the details that a reply asks for. */
export function detailsAsked(
  utterances: readonly Utterance[],
  choices: readonly Choice[],
  details: Cues,
  names: readonly string[],
): string[] {
  const namedIn = (phrases: readonly string[]): string[] =>
    names.filter((name) => {
      const detail = details[name];
      return (
        detail && phrases.some((text) => asksFor(detail.cue, text) && !readsBack(text, detail))
      );
    });
  const asked = wantedPhrases(utterances).flatMap((phrases, at) => {
    const text = utterances[at]?.text ?? "";
    const choosing = choices.some(({ question }) => question === text);
    const named = namedIn(choosing ? [...phrases, withoutAsides(text)] : phrases);
    if (named.length > 0 && !/\bor\b(?! (if|tell|let)\b)/i.test(text)) return named;
    const direct = [...named, ...singledOut(utterances, at, choices, details)];
    const readings = direct.length > 0 ? [direct] : antecedents(utterances, at).map(namedIn);
    return readings.find((each) => each.length > 0) ?? [];
  });
  return names.filter((name) => asked.includes(name));
}
