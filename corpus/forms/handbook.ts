import { spellDate, unspellDate } from "../../domain/calendar.js";
import type { Prose, ProseSection } from "../shapes.js";
import { type Form, type Passage, spelledDate } from "./form.js";

const revisedLine = new RegExp(`^Last revised: (${spelledDate})`, "m");
const earlierHeading = new RegExp(`^## From the revision of (${spelledDate})`);

function blocksOf({ heading, paragraphs }: ProseSection, level: string): string[] {
  return [`${level} ${heading}`, ...paragraphs];
}

export const handbook: Form<Prose> = {
  prefix: "handbook",
  extension: "md",

  render({ company, title, owner, revised, sections }) {
    const on = (day: string): ProseSection[] => sections.filter(({ date }) => date === day);
    const earlier = new Set(sections.map(({ date }) => date).filter((date) => date !== revised));
    const blocks = [
      `# ${title}`,
      `${company} staff handbook. Kept by ${owner.name}, ${owner.role}.`,
      `Last revised: ${spellDate(revised)}`,
      ...on(revised).flatMap((section) => blocksOf(section, "##")),
      ...[...earlier].flatMap((date) => [
        `## From the revision of ${spellDate(date)}`,
        ...on(date).flatMap((section) => blocksOf(section, "###")),
      ]),
    ];
    return `${blocks.join("\n\n")}\n`;
  },

  read(text) {
    const revised = revisedLine.exec(text)?.[1];
    if (!revised) throw new Error('it has no "Last revised" line');
    let date = unspellDate(revised);
    return text.split(/^(?=#{2,3} )/m).map((section): Passage => {
      if (section.startsWith("## "))
        date = unspellDate(earlierHeading.exec(section)?.[1] ?? revised);
      return { date, text: section.trim() };
    });
  },
};
