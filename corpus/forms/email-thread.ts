import {
  type CalendarDate,
  dateOf,
  monthNames,
  spellDate,
  unspellDate,
} from "../../domain/calendar.js";
import type { Person } from "../person.js";
import type { Message, Thread } from "../shapes.js";
import { spellTime, weekdayOf } from "../workdays.js";
import { type Form, spelledDate } from "./form.js";

const weekdays = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const months = monthNames.map((name) => name.slice(0, 3));
const dateHeader = /^Date: (?:\w{3}, )?(\d{1,2}) (\w{3}) (\d{4}) /m;
const attribution = new RegExp(`^On (${spelledDate}) at .* wrote:$`);

const mailbox = ({ name, email }: Person): string => `${name} <${email}>`;

function headerDate({ date, secondOfDay }: Message): string {
  const day = `${date.slice(8)} ${months[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
  return `${weekdays[weekdayOf(date)]}, ${day} ${spellTime(secondOfDay)} -0500`;
}

/** A reply goes to whoever wrote last, and anything else to everybody. */
function letterLines(message: Message, earlier: readonly Message[]): string[] {
  const { from, paragraphs } = message;
  const hasWritten = earlier.some((other) => other.from === from);
  const reader = earlier.at(-1)?.from;
  const name = reader && message.isReply ? reader.firstName : "all";
  const greeting = from.greeting?.replace("{}", name).replace(/^all/, "Team");
  const signature = hasWritten ? from.firstName : `${from.name}, ${from.role}`;
  return [
    ...(greeting ? [greeting, ""] : []),
    ...paragraphs.flatMap((paragraph) => [paragraph, ""]),
    ...(from.signOff && !hasWritten ? [from.signOff] : []),
    signature,
  ];
}

function bodyLines(messages: readonly Message[]): string[] {
  const [last, previous] = [messages.at(-1), messages.at(-2)];
  if (!last) return [];
  const earlier = messages.slice(0, -1);
  const letter = letterLines(last, earlier);
  if (!previous) return letter;
  const when = `${spellDate(previous.date)} at ${spellTime(previous.secondOfDay).slice(0, 5)}`;
  const quoted = bodyLines(earlier).map((line) => (/^[^>]/.test(line) ? `> ${line}` : `>${line}`));
  return [...letter, "", `On ${when}, ${previous.from.name} wrote:`, ...quoted];
}

function sentOn(headers: string): CalendarDate {
  const [, day, month = "", year] = dateHeader.exec(headers) ?? [];
  if (!months.includes(month)) throw new Error("it has no Date header");
  return dateOf(Number(year), months.indexOf(month) + 1, Number(day));
}

/** The thread's last message, which quotes all the others. */
export const emailThread: Form<Thread> = {
  prefix: "email",
  extension: "eml",

  render({ subject, people, messages }, random) {
    const last = messages.at(-1);
    if (!last) throw new Error("An e-mail thread needs a message.");
    const messageId = (): string => `<${random.digits(14)}@${last.from.email.split("@")[1]}>`;
    const readers = people.filter((person) => person !== last.from);
    const isReply = messages.length > 1;
    const lines = [
      `From: ${mailbox(last.from)}`,
      `To: ${readers.map(mailbox).join(",\r\n ")}`,
      `Subject: ${isReply ? "Re: " : ""}${subject}`,
      `Date: ${headerDate(last)}`,
      `Message-ID: ${messageId()}`,
      ...(isReply ? [`In-Reply-To: ${messageId()}`] : []),
      "MIME-Version: 1.0",
      "Content-Type: text/plain; charset=us-ascii",
      "",
      ...bodyLines(messages),
    ];
    return `${lines.join("\r\n")}\r\n`;
  },

  read(text) {
    const lines = text.split(/\r?\n/);
    const blank = lines.indexOf("");
    let letter = { date: sentOn(lines.slice(0, blank).join("\n")), lines: [] as string[] };
    const letters = [letter];
    for (const quoted of lines.slice(blank + 1)) {
      const line = quoted.replace(/^[> ]+/, "");
      const date = attribution.exec(line)?.[1];
      if (date) {
        letter = { date: unspellDate(date), lines: [] };
        letters.unshift(letter);
      } else letter.lines.push(line);
    }
    return letters.map(({ date, lines }) => ({ date, text: lines.join("\n").trim() }));
  },
};
