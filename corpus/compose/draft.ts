import type { CalendarDate } from "../../domain/calendar.js";
import type { Random } from "../../domain/random.js";
import type { Department, Setting } from "../../domain/setting.js";
import type { World } from "../../domain/world.js";
import { type Company, departmentsOf, deskRoles } from "../company.js";
import type { Person } from "../person.js";
import type { Outline } from "../plan/outline.js";
import type { Paragraph } from "../shapes.js";
import { type Episode, episodesOf } from "./episodes.js";
import { uncapitalise, Writer } from "./writer.js";

/** All that is needed to put one document into words. */
export type Draft = {
  company: Company;
  setting: Setting;
  date: CalendarDate;
  subject: string | null;
  episodes: Episode[];
  cast: Record<keyof typeof deskRoles, Person>;
  /** Where its other business comes from, and who speaks for that. */
  department: Department;
  visitor: Person;
  /** In words. Drawn blind to the content and made up with filler, so that size tells little. */
  length: number;
  writer: Writer;
  random: Random;
};

const weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];

export function countWords(parts: readonly { paragraphs: readonly Paragraph[] }[]): number {
  return parts.flatMap(({ paragraphs }) => paragraphs.flatMap((text) => text.split(" "))).length;
}

export function startDraft(
  outline: Outline,
  world: World,
  company: Company,
  random: Random,
): Draft {
  const { setting } = world;
  const { date, subject } = outline;
  const casting = random.stream("cast");
  const holderOf = (roles: readonly string[]): Person =>
    casting.pick(company.staff.filter(({ role }) => roles.includes(role)));
  const cast = {
    manager: holderOf(deskRoles.manager),
    supervisor: holderOf(deskRoles.supervisor),
    agent: holderOf(deskRoles.agent),
  };
  const department = casting.pick(departmentsOf(setting));
  const visitor = holderOf([department.role]);
  const desk: readonly string[] = [...deskRoles.supervisor, ...deskRoles.agent];
  const absent = company.staff.filter(
    (person) => desk.includes(person.role) && !Object.values(cast).includes(person),
  );
  const writer = new Writer(random.stream("words"), {
    ...setting.words,
    ...(subject === null ? {} : { subject: [uncapitalise(subject)] }),
    company: [company.name],
    client: [company.client.name],
    colleague: absent.map(({ firstName }) => firstName),
    weekday: weekdays,
  });
  return {
    company,
    setting,
    date,
    subject,
    episodes: episodesOf(outline, world.facts, random.stream("sentences")),
    cast,
    department,
    visitor,
    length: random.stream("length").int(95, 170),
    writer,
    random: random.stream("arrangement"),
  };
}
