import type { CalendarDate } from "../domain/calendar.js";
import type { Person } from "./person.js";

/** A form keeps each paragraph whole and on one line, so that a search finds its sentences. */
export type Paragraph = string;

export type ProseSection = { heading: string; date: CalendarDate; paragraphs: Paragraph[] };

export type Prose = {
  company: string;
  title: string;
  owner: Person;
  revised: CalendarDate;
  /** Those dated before `revised` are kept from an earlier revision. */
  sections: ProseSection[];
};

export type Turn = {
  from: Person;
  paragraphs: Paragraph[];
  /** Said between colleagues, out of the customer's hearing. */
  aside?: boolean;
};

export type Message = Turn & {
  date: CalendarDate;
  secondOfDay: number;
  /** It answers the message before, as opposed to raising something new. */
  isReply: boolean;
};

export type Thread = {
  company: string;
  subject: string;
  /** The part of the business in which it took place. */
  team: string;
  /** Everyone who takes part or is copied in. */
  people: Person[];
  /** Oldest first. */
  messages: Message[];
};
