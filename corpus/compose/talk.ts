import type { CalendarDate } from "../../domain/calendar.js";
import type { Random } from "../../domain/random.js";
import type { Talk } from "../../domain/setting.js";
import type { Person } from "../person.js";
import type { Message, Turn } from "../shapes.js";
import type { Writer } from "./writer.js";

/** Turns on one matter and one day. */
export type Exchange = { subject: string; date: CalendarDate; turns: Turn[] };

export function playTalk(
  talks: readonly Talk[],
  [first, second]: readonly [Person, Person],
  date: CalendarDate,
  writer: Writer,
): Exchange {
  const talk = writer.choose(talks);
  const fill = writer.filler();
  const turns = talk.lines.map((line, index) => ({
    from: index % 2 === 0 ? first : second,
    paragraphs: [fill(line)],
  }));
  return { subject: fill(talk.subject), date, turns };
}

const hour = 3600;

/** Gives each turn a time of day, at most `pause` seconds after the last and within office hours. */
export function timeTurns(
  exchanges: readonly Pick<Exchange, "date" | "turns">[],
  pause: number,
  random: Random,
): Message[] {
  const turns = exchanges.flatMap(({ date, turns }) =>
    turns.map((turn, index) => ({ ...turn, date, isReply: index > 0 })),
  );
  const longest = Math.min(pause, Math.floor((5 * hour) / turns.length));
  let secondOfDay = 0;
  return turns.map((turn, index) => {
    if (turn.date !== turns[index - 1]?.date) secondOfDay = random.int(8 * hour, 13 * hour);
    secondOfDay += random.int(Math.ceil(longest / 5), longest);
    return { ...turn, secondOfDay };
  });
}
