import type { CalendarDate } from "../../domain/calendar.js";
import type { Random } from "../../domain/random.js";
import type { Prose, Thread } from "../shapes.js";

/** A stretch of a document with one date: a message, or a section of a page. */
export type Passage = { date: CalendarDate; text: string };

/** A kind of file. It renders a shape and reads its own files back, and never sees a fact. */
export type Form<Shape extends Prose | Thread> = {
  /** Its files are named `prefix_007.extension`. */
  prefix: string;
  extension: string;
  render(shape: Shape, random: Random): string;
  /** In the order in which things were said. Throws if the text is not of this form. */
  read(text: string): Passage[];
};

/** Matches what `spellDate` writes. */
export const spelledDate = "[A-Z][a-z]+ \\d{1,2}, \\d{4}";
