import type { Notice } from "../../domain/setting.js";
import { departmentsOf } from "../company.js";
import { subjectNotices } from "../phrases/desk-notices.js";
import { pageHeadings, pageTitles, pageVoice } from "../phrases/page-voice.js";
import type { Prose, ProseSection } from "../shapes.js";
import { countWords, type Draft } from "./draft.js";
import { tell } from "./tell.js";
import { uncapitalise } from "./writer.js";

const bulletinShare = 0.3;

/** A page on one subject or one department, or a bulletin that has a little of everything. */
export function composePage(draft: Draft): Prose {
  const { subject, department, date, writer, random } = draft;
  const isBulletin = random.chance(bulletinShare);
  const everyNotice = departmentsOf(draft.setting).flatMap(({ notices }) => notices);
  const onSubject = subject === null ? department.notices : subjectNotices;

  const told = draft.episodes.map((episode): ProseSection => {
    const heading = writer.say(pageHeadings[episode.kind], { scope: episode.scope ?? "" });
    return {
      heading: isBulletin && subject ? `${subject}: ${uncapitalise(heading)}` : heading,
      date: episode.date,
      paragraphs: tell(episode, pageVoice, draft).flatMap(({ paragraphs }) => paragraphs),
    };
  });
  const notices: ProseSection[] = [];
  while (countWords([...told, ...notices]) < draft.length) {
    const keepsToSubject = !isBulletin && writer.unused(onSubject).length > 0;
    const notice: Notice = writer.choose(keepsToSubject ? onSubject : everyNotice);
    const fill = writer.filler();
    notices.push({ heading: fill(notice.heading), date, paragraphs: [fill(notice.text)] });
  }

  const before = notices.splice(0, random.int(0, Math.min(1, notices.length)));
  const titles = subject === null ? pageTitles.department : pageTitles.subject;
  const slots = { subject: subject ?? department.name };
  return {
    company: draft.company.name,
    title: writer.say(isBulletin ? pageTitles.bulletin : titles, slots),
    owner: subject === null && !isBulletin ? draft.visitor : draft.cast.manager,
    revised: date,
    sections: [...before, ...told, ...notices],
  };
}
