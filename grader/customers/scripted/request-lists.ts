import type { Utterance } from "./acts.js";
import type { Sentence } from "./layout.js";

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

/** Whether a sentence adds to the request that leads its list, or to the one just before it. */
export function continuesRequest(
  sentence: Sentence,
  lead?: Utterance,
  before?: Utterance,
): boolean {
  const tacked = before?.act === "request" && afterthought.test(sentence.text);
  return tacked || isListed(sentence, lead);
}
