import { type CalendarDate, spellDate, unspellDate } from "../../domain/calendar.js";
import type { Message, Thread } from "../shapes.js";
import { spellTime } from "../workdays.js";
import { type Form, type Passage, spelledDate } from "./form.js";

const callLine = new RegExp(`^=== Call of (${spelledDate}) ===$`);
const turnLine = /^\[[\d:]+\] [^:]+: (.*)$/;

function stageDirections(message: Message, previous: Message | undefined): string[] {
  if (message.date !== previous?.date) {
    const heading = ["", `=== Call of ${spellDate(message.date)} ===`];
    return message.aside ? [...heading, "(Staff only, before the customer is connected)"] : heading;
  }
  if (Boolean(message.aside) === Boolean(previous.aside)) return [];
  return [message.aside ? "(The customer hangs up; staff stay on)" : "(Customer connected)"];
}

export const supportTranscript: Form<Thread> = {
  prefix: "transcript",
  extension: "txt",

  render({ company, subject, people, messages }, random) {
    const lines = [
      `${company} - call transcript`,
      `Recording: ${random.digits(8)}`,
      `Tagged: ${subject}`,
      ...people.map(({ role, name }) => `${role}: ${name}`),
      ...messages.flatMap((message, index) => {
        const { from, secondOfDay, paragraphs } = message;
        const turn = `[${spellTime(secondOfDay)}] ${from.firstName}: ${paragraphs.join(" ")}`;
        return [...stageDirections(message, messages[index - 1]), turn];
      }),
    ];
    return `${lines.join("\n")}\n`;
  },

  read(text) {
    const passages: Passage[] = [];
    let date: CalendarDate | undefined;
    for (const line of text.split(/\r?\n/)) {
      const [called, said] = [callLine.exec(line)?.[1], turnLine.exec(line)?.[1]];
      if (called) date = unspellDate(called);
      if (said && date) passages.push({ date, text: said });
    }
    if (!date) throw new Error('it has no "Call of" line');
    return passages;
  },
};
