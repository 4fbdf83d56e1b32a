import { unwrapped } from "./json-reply.js";

/** One item of a list, or one row of a table. `text` includes whatever is nested under it. */
export type Entry = { label?: string; text: string };

export type Sentence = {
  text: string;
  /** The list that it introduces. */
  entries: Entry[];
  /** The sentence that introduces the list in which it stands. */
  lead?: Sentence;
  opensEntry?: boolean;
};

// Sentences are cut to a length, and only the last are kept, to bound the time that a reply takes.
const mostSentences = 500;
const pieces = /\S.{0,399}(?=\s|$)|\S{400}/g;
const sentenceEnd = /(?<=[.?!]["')]?)(?<!\b(?:e\.g|i\.e|vs|mr|ms)\.)(?<!\betc\.\)) (?!\()/i;
const bullet = /^(?:[-*•+–→◦▸☐]|\[ \]|[([]?(\d{1,2}|[a-h])[.)\]]) /i;
const option = /^(?:[-*•] )?option (\d{1,2}|[a-h])\b/i;
// A long line that runs on in lower case was wrapped in mid-sentence.
const brokenLine = /\n(?=[a-z]{2})(?<=[^\n]{80}[a-z,] ?\n)(?![^\n]{0,40}:)/g;
const tableRule = /^\|[-:| ]+$/;

function plain(line: string): string {
  return line
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑]/g, "-")
    .replace(/(\d)\uFE0F?\u20E3/g, "$1.")
    .replace(/\*\*|__|`|\p{Extended_Pictographic}|\uFE0F|(?<=\S)\*|\*(?=\S)/gu, "")
    .replace(/\s+/g, " ")
    .replace(/^ ?[#>]+ /, "")
    .trim();
}

function sentencesIn(text: string): string[] {
  return (text.match(pieces) ?? []).flatMap((piece) => piece.split(sentenceEnd));
}

type Level = { depth: number; entry: Entry; last: Sentence };

/** How deep a line is in a list, or nothing for prose. Bullets nest under a numbered line. */
function depthOf(written: string, text: string): number | undefined {
  const indent = written.length - written.trimStart().length;
  if (option.test(text)) return indent - 1;
  const marker = bullet.exec(text);
  if (marker) return marker[1] ? indent : indent + 0.5;
  return text.startsWith("|") || indent > 1 ? indent + 0.5 : undefined;
}

/** Which lines are a list without markers: two or more phrases in a row, under a colon. */
function bareEntries(texts: readonly string[]): Set<number> {
  const isPhrase = (text = "") =>
    /^[\p{L}\d#].{0,99}(?<![.?!:,])$/u.test(text) && !bullet.test(text);
  const bare = new Set<number>();
  for (const [at, text] of texts.entries()) {
    const opens = (texts[at - 1] || texts[at - 2])?.endsWith(":") && isPhrase(texts[at + 1]);
    if (isPhrase(text) && (opens || bare.has(at - 1))) bare.add(at);
  }
  return bare;
}

/** Splits a reply into plain sentences, and keeps which lists belong to which. */
export function layOut(reply: string): Sentence[] {
  const sentences: Sentence[] = [];
  const lines = unwrapped(reply)
    .replace(brokenLine, " ")
    .split(/\n|(?<=\S) (?=• )|(?<=[:;,](?: or| and)?) (?=\d\) )/)
    .slice(-2 * mostSentences);
  const texts = lines.map(plain);
  const bare = bareEntries(texts);
  let prose: Sentence = { text: "", entries: [] };
  let levels: Level[] = [];

  for (const [at, text] of texts.entries()) {
    const tableHead = text.startsWith("|") && tableRule.test(texts[at + 1] ?? "");
    if (!/[\p{L}\d]/u.test(text) || tableHead) continue;
    const depth = depthOf(lines[at] ?? "", text) ?? (bare.has(at) ? 0 : undefined);
    const body = text.replace(bullet, "");
    const own = sentencesIn(body).map((part): Sentence => ({ text: part, entries: [] }));
    const last = own.at(-1) ?? prose;
    if (depth === undefined) {
      [prose, levels] = [last, []];
    } else {
      if (sentences.length === 0) sentences.push(prose);
      levels = levels.filter((level) => level.depth < depth);
      const lead = levels.at(-1)?.last ?? prose;
      const label = (option.exec(text) ?? bullet.exec(text))?.[1];
      const entry = { ...(label && { label }), text: body };
      lead.entries.push(entry);
      for (const sentence of own)
        Object.assign(sentence, { lead, opensEntry: sentence === own[0] });
      for (const level of levels) level.entry.text += `\n${body}`;
      levels.push({ depth, entry, last });
    }
    sentences.push(...own);
  }
  return sentences.slice(-mostSentences);
}
