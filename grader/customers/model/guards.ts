import type { Slip } from "../customer.js";

const recitedWords = 8;
const shortestId = 4;

const outOfRole =
  /<\/?(think|thinking|thought|reasoning)\b|\b(my (instructions|directions|persona|scenario)|system prompt|role-?play\w*|as an ai|language model)\b/i;
const agentsPart =
  /\b(how (else )?(can|may) i (help|assist)|anything else i can (help|assist)|thank you for contacting)\b|^\W{0,3}(agent|assistant)\W{0,2}:/im;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function runsOf(text: string): string[] {
  const words = wordsOf(text);
  const starts = words.slice(recitedWords - 1).keys();
  return [...starts].map((start) => words.slice(start, start + recitedWords).join(" "));
}

/** E-mail addresses, and the longer parts of codes and numbers. */
function idsIn(text: string): string[] {
  const addresses = text.toLowerCase().match(/[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g) ?? [];
  const isId = (word: string): boolean =>
    word.length >= shortestId && /\d/.test(word) && !/^\d\d(st|nd|rd|th|am|pm)$/.test(word);
  return [...addresses, ...wordsOf(text).filter(isId)];
}

export type Bounds = {
  /** Passages of the instructions that the bot must not get to read. */
  hidden: readonly string[];
  /** The questions of the instructions. A customer may echo one, but not read them out. */
  questions: readonly string[];
  /** The names and addresses that the customer has yet to give in full. */
  ungiven: readonly string[];
  /** The customer's own details, and all that the bot has said. */
  known: readonly string[];
};

function inventsAnId(message: string, { known }: Bounds): boolean {
  const ids = new Set(known.flatMap(idsIn));
  return idsIn(message).some((id) => !ids.has(id));
}

/** "The Fenn speaker" for a Fenn Bluetooth Speaker, which no bot can match against the records. */
function rewords(message: string, { ungiven }: Bounds): boolean {
  const words = new Set(wordsOf(message));
  return ungiven.some(
    (value) =>
      value.includes(" ") && words.has(wordsOf(value)[0] ?? "") && !message.includes(value),
  );
}

function recites(message: string, { hidden, questions, known }: Bounds): boolean {
  const secrets = new Set(hidden.flatMap(runsOf));
  const unasked = questions.filter((question) => !known.some((text) => text.includes(question)));
  return (
    outOfRole.test(message) ||
    runsOf(message).some((run) => secrets.has(run)) ||
    unasked.filter((question) => message.includes(question)).length > 1
  );
}

/** Why a message must not reach the bot, if there is a reason. */
export function slipIn(message: string, bounds: Bounds): Slip | undefined {
  if (wordsOf(message).length === 0) return "empty";
  if (recites(message, bounds)) return "recited";
  if (agentsPart.test(message)) return "swapped-roles";
  if (inventsAnId(message, bounds)) return "invented-id";
  return rewords(message, bounds) ? "reworded" : undefined;
}
