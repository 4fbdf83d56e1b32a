import { deskTalks } from "../phrases/desk-talks.js";
import { subjectTalks } from "../phrases/subject-talks.js";
import {
  afterthoughts,
  changesOfSubject,
  threadSubjects,
  writtenVoice,
} from "../phrases/written-voice.js";
import type { Thread } from "../shapes.js";
import { countWords, type Draft } from "./draft.js";
import { type Exchange, playTalk, timeTurns } from "./talk.js";
import { tell } from "./tell.js";

const deskTeam = "Service desk";

function bridge({ writer }: Draft, exchange: Exchange, phrases = changesOfSubject): Exchange {
  const [first, ...rest] = exchange.turns;
  if (!first) return exchange;
  const [opening, ...paragraphs] = first.paragraphs;
  const bridged = `${writer.say(phrases)} ${opening}`;
  return { ...exchange, turns: [{ ...first, paragraphs: [bridged, ...paragraphs] }, ...rest] };
}

/** Colleagues in writing. `pause` is the longest that one waits for a reply, in seconds. */
export function composeDiscussion(draft: Draft, pause: number): Thread {
  const { cast, date, department, visitor, writer, random } = draft;
  const main = draft.episodes.map((episode) => ({
    subject: writer.say(threadSubjects, { subject: draft.subject ?? "open questions" }),
    date: episode.date,
    turns: tell(episode, writtenVoice, draft),
  }));
  const other: Exchange[] = [];
  const isShort = (): boolean =>
    countWords([...main, ...other].flatMap(({ turns }) => turns)) < draft.length;

  for (const likelihood of draft.subject === null ? [] : [0.7, 0.4]) {
    if (!isShort() || !random.chance(likelihood)) break;
    const talk = playTalk(subjectTalks, [cast.manager, cast.supervisor], date, writer);
    main.push(bridge(draft, talk, afterthoughts));
  }
  while (isShort()) {
    other.push(
      writer.unused(department.talks).length > 0
        ? playTalk(department.talks, [visitor, cast.supervisor], date, writer)
        : playTalk(deskTalks, [cast.supervisor, cast.agent], date, writer),
    );
  }

  // Some threads start on other business, so that a subject line does not tell what is in them.
  const strays = main.every((exchange) => exchange.date === date) && random.chance(0.4);
  const opening = main.length === 0 || strays ? other.splice(0, 1) : [];
  const exchanges = [
    ...opening,
    ...main.map((it, index) => (index === 0 && opening[0] ? bridge(draft, it) : it)),
    ...other.map((exchange) => bridge(draft, exchange)),
  ];
  const messages = timeTurns(exchanges, pause, random);
  return {
    company: draft.company.name,
    subject: exchanges[0]?.subject ?? deskTeam,
    team: opening[0] ? department.name : deskTeam,
    people: [...new Set([...messages.map(({ from }) => from), cast.supervisor, cast.agent])],
    messages,
  };
}
