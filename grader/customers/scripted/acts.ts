import type { Sentence } from "./layout.js";
import * as phrasing from "./phrasing.js";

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

/** "Your ZIP code?", or "Order number, please." */
function isClipped(text: string): boolean {
  if (!text.includes("?")) return /, please\W?$/i.test(text);
  return !phrasing.polarQuestion.test(text) && !/\b(correct|right)\?|\d{3}|@/i.test(text);
}

/** "Shall I go ahead, or is there anything else?" does more than close. */
function onlyCloses(text: string, requests: number, proposes: number): boolean {
  const closes = startOf(phrasing.closing, text);
  if (closes === Infinity || (requests < Infinity && closes - requests > 28)) return false;
  if (proposes < Infinity && /\b(go ahead|proceed|yes)\b(?! with any)/i.test(text)) return false;
  return !/.{20}\b(or|and)\b/.test(text.slice(proposes, closes));
}

function read(text: string): Pick<Utterance, "act" | "wanted"> {
  if (phrasing.asksNothing.test(text)) return { act: "statement", wanted: "" };
  const marked = text.includes("?");
  const opens = startOf(marked ? phrasing.openQuestion : phrasing.unmarkedQuestion, text);
  const requests = Math.min(opens, startOf(phrasing.request, text));
  const proposes = startOf(phrasing.proposal, text);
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

const pointsAtList = /:$|\b(following|below|these|details|information|things)\b/i;
const listsAlternatives = /\b(which|choose|select|pick)\b/i;
const remark = /^(note|i|i'll|we|we'll|you'll|this|once)\b/i;
const afterthought =
  /^(and|also|plus|or),? (also |[\w ]{1,20}, )?(your|the)\b(?!.*\b(is|are|was|has|will)\b)/i;
const holdsValue = /\d{3}|@|: \S|^[^(]*\b(will|is|are|has) /;

/** Whether a sentence is one of the things that the line above its list asks for. */
function isListed({ text, opensEntry }: Sentence, asking: Utterance | undefined): boolean {
  if (!asking || !opensEntry || !pointsAtList.test(asking.text) || remark.test(text)) return false;
  if (asking.act === "request") {
    const readBack =
      /\bconfirm\b/i.test(asking.text) &&
      /^[^(:–-]*\b(is|was|do not|\d{3})\b/i.test(text) &&
      !/^(which|what|if)/i.test(text);
    return !readBack && !listsAlternatives.test(asking.text);
  }
  const confirming = asking.act === "proposal" && /\bconfirm[\w ]{0,25}:$/i.test(asking.text);
  return (
    confirming &&
    /^(your|the|which|what)\b/i.test(text) &&
    !holdsValue.test(text.replace(/: "/, ""))
  );
}

export function actsOf(sentences: readonly Sentence[]): Utterance[] {
  const utterances = new Map<Sentence, Utterance>();
  for (const [at, sentence] of sentences.entries()) {
    const utterance = { ...sentence, ...read(sentence.text) };
    const asking = sentence.lead && utterances.get(sentence.lead);
    const inherits = utterance.act === "statement" || utterance.act === "request";
    const before = utterances.get(sentences[at - 1] ?? sentence);
    const tacked = before?.act === "request" && afterthought.test(sentence.text);
    const listed = inherits && (tacked || isListed(sentence, asking));
    utterances.set(
      sentence,
      listed ? { ...utterance, act: "request", wanted: sentence.text } : utterance,
    );
  }
  return [...utterances.values()];
}
