import { type DetailValue, unspellDetail } from "../../../domain/detail.js";
import type { Knowledge } from "./knowledge.js";

export type Heard = {
  caller: Record<string, DetailValue>;
  requests: { journey: string; details: Record<string, DetailValue> }[];
  /** The last message says to go ahead. */
  agrees: boolean;
};

/** The latest value that a message gives for each detail. A correction comes after the slip. */
function detailsIn(message: string, { details }: Knowledge): [string, DetailValue][] {
  const found: { name: string; value: DetailValue; index: number }[] = [];
  const ended = `${message} `;
  for (const [name, detail] of Object.entries(details)) {
    for (const sentence of detail.missing ?? []) {
      if (message.includes(sentence))
        found.push({ name, value: null, index: message.indexOf(sentence) });
    }
    for (const saying of detail.sayings) {
      const slot = saying.indexOf("{}");
      const lead = saying.slice(0, slot);
      for (let index = ended.indexOf(lead); index >= 0; index = ended.indexOf(lead, index + 1)) {
        const end = ended.indexOf(`${saying.slice(slot + 2)} `, index + slot);
        const phrase = ended.slice(index + slot, end);
        if (end < 0 || phrase.includes(". ")) continue;
        const value = unspellDetail(detail, phrase);
        if (value !== undefined) found.push({ name, value, index });
      }
    }
  }
  return found.sort((a, b) => a.index - b.index).map(({ name, value }) => [name, value]);
}

/** Understands the scripted customer, by knowing every sentence that it can say. */
export function listen(heard: Heard, message: string, knowledge: Knowledge): void {
  heard.agrees = message.startsWith("Yes");
  let rest = message;
  for (const [journey, { openings }] of Object.entries(knowledge.journeys)) {
    const opening = openings.find((sentence) => message.includes(sentence));
    if (opening === undefined) continue;
    heard.requests.push({ journey, details: {} });
    rest = message.replace(opening, "");
  }
  for (const [name, value] of detailsIn(rest, knowledge)) {
    const into = knowledge.callerDetails.includes(name)
      ? heard.caller
      : heard.requests.at(-1)?.details;
    if (into) into[name] = value;
  }
}
