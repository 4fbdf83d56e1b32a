import type { Sentence } from "./layout.js";
import { proposalIn } from "./leave.js";
import { isForLater } from "./not-yet.js";
import * as phrasing from "./phrasing.js";
import { continuesRequest } from "./request-lists.js";
import { isClipped, requestIn } from "./requests.js";

/**
 * What a sentence does: a `request` asks for information, a `proposal` asks whether to do
 * something, a `check` is any other question with yes or no for an answer, and a `closing` invites
 * other business.
 */
export type Act = "request" | "proposal" | "check" | "closing" | "statement";

/** `wanted` is the part that names the information asked for, and is empty if none is. */
export type Utterance = Sentence & { act: Act; wanted: string };

export const isQuestion = ({ act }: Utterance): boolean => act !== "statement" && act !== "closing";

const startOf = (pattern: RegExp, text: string): number => pattern.exec(text)?.index ?? Infinity;

/** "Shall I go ahead, or is there anything else?" does more than close. */
function onlyCloses(text: string, requests: number, proposes: number): boolean {
  const closes = startOf(phrasing.closing, text);
  if (closes === Infinity || (requests < Infinity && closes - requests > 28)) return false;
  if (proposes < Infinity && /\b(go ahead|proceed|yes)\b(?! with any)/i.test(text)) return false;
  if (proposes < Infinity && /, or $/.test(text.slice(closes, proposes))) return false;
  return !/.{20}\b(or|and)\b/.test(text.slice(proposes, closes));
}

function read(text: string): Pick<Utterance, "act" | "wanted"> {
  if (phrasing.asksNothing.test(text)) return { act: "statement", wanted: "" };
  const marked = text.includes("?");
  const { opens, requests } = requestIn(text);
  const proposes = proposalIn(text);
  if (onlyCloses(text, requests, proposes)) return { act: "closing", wanted: "" };
  const wanted = text.slice(requests);
  if (proposes < opens && proposes <= requests + 12) return { act: "proposal", wanted };
  const indirect = startOf(phrasing.indirectPolarQuestion, text);
  if (wanted && indirect > requests + 25) return { act: "request", wanted };
  if (isClipped(text)) return { act: "request", wanted: text };
  const checks =
    marked ||
    phrasing.unmarkedPolarQuestion.test(text) ||
    (indirect < Infinity && /\b(please|let me know|tell me)\b/i.test(text));
  return { act: checks ? "check" : "statement", wanted: "" };
}

export function actsOf(sentences: readonly Sentence[]): Utterance[] {
  const utterances = new Map<Sentence, Utterance>();
  for (const [at, sentence] of sentences.entries()) {
    if (isForLater(sentence)) {
      utterances.set(sentence, { ...sentence, act: "statement", wanted: "" });
      continue;
    }
    const utterance = { ...sentence, ...read(sentence.text) };
    const asking = sentence.lead && utterances.get(sentence.lead);
    const inherits = utterance.act === "statement" || utterance.act === "request";
    const before = utterances.get(sentences[at - 1] ?? sentence);
    const listed = inherits && continuesRequest(sentence, asking, before);
    utterances.set(
      sentence,
      listed ? { ...utterance, act: "request", wanted: sentence.text } : utterance,
    );
  }
  return [...utterances.values()];
}
