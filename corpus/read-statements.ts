import { findStatements } from "../domain/wording.js";
import type { World } from "../domain/world.js";
import type { Passage } from "./forms/form.js";
import { forms } from "./forms.js";
import { pageVoice } from "./phrases/page-voice.js";
import { spokenVoice } from "./phrases/spoken-voice.js";
import { writtenVoice } from "./phrases/written-voice.js";
import type { Statement } from "./statement.js";

export type RecordFile = { name: string; text: string };

const voices = [pageVoice, writtenVoice, spokenVoice];

function says({ text }: Passage, kind: "proposals" | "approvals" | "refusals"): boolean {
  return voices.some((voice) => voice[kind].some((phrase) => text.includes(phrase)));
}

/** A file of no known form has none. */
function passagesOf({ name, text }: RecordFile): Passage[] {
  const form = Object.values(forms).find(({ extension }) => name.endsWith(`.${extension}`));
  try {
    return form?.read(text) ?? [];
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${name} cannot be read: ${reason}`, { cause });
  }
}

/** A proposal counts from the day on which it is approved, and one left unanswered never does. */
function outcomeOf(
  passage: Passage,
  later: readonly Passage[],
): Pick<Statement, "date" | "status"> {
  if (!says(passage, "proposals")) return { date: passage.date, status: "standing" };
  for (const reply of [passage, ...later]) {
    if (says(reply, "refusals") || (reply !== passage && says(reply, "proposals"))) break;
    if (says(reply, "approvals")) return { date: reply.date, status: "decided" };
  }
  return { date: passage.date, status: "rejected" };
}

/** All that one file says of the world's facts, in the order in which it was said. */
export function readStatements(world: World, file: RecordFile): Statement[] {
  const passages = passagesOf(file);
  const whole = passages.map(({ text }) => text).join("\n");
  const mentioned = Object.entries(world.facts).filter(
    ([, fact]) => findStatements(fact, whole).length > 0,
  );
  return passages.flatMap((passage, index) => {
    const found = mentioned.flatMap(([id, fact]) =>
      findStatements(fact, passage.text).map(({ value }) => ({ fact: id, value })),
    );
    if (found.length === 0) return [];
    const text = passage.text.toLowerCase();
    const scope = world.setting.otherScopes.find((name) => text.includes(name.toLowerCase()));
    const outcome = outcomeOf(passage, passages.slice(index + 1));
    return found.map((mention) => ({ ...mention, ...outcome, scope: scope ?? null }));
  });
}
