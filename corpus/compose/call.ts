import type { CalendarDate } from "../../domain/calendar.js";
import { drawCustomer, type Person } from "../person.js";
import { deskTalks } from "../phrases/desk-talks.js";
import { callPhrases, spokenVoice } from "../phrases/spoken-voice.js";
import type { Thread, Turn } from "../shapes.js";
import { countWords, type Draft } from "./draft.js";
import { type Exchange, playTalk, timeTurns } from "./talk.js";
import { tell } from "./tell.js";

const longestPause = 25;

/** The customer's matter touches no journey. Rules come up only between agent and supervisor. */
function callOn(date: CalendarDate, customer: Person, length: number, draft: Draft): Exchange {
  const { cast, setting, writer, random } = draft;
  const line = (from: Person, templates: readonly string[]): Turn => ({
    from,
    paragraphs: [writer.say(templates, { agent: cast.agent.firstName })],
  });
  const enquire = (): Exchange => playTalk(setting.enquiries, [customer, cast.agent], date, writer);
  const enquiry = enquire();
  const call = [line(cast.agent, callPhrases.greetings), ...enquiry.turns];
  const goodbye = [line(customer, callPhrases.thanks), line(cast.agent, callPhrases.goodbyes)];
  const asides = draft.episodes
    .filter((episode) => episode.date === date)
    .flatMap((episode) => tell(episode, spokenVoice, draft));

  const isShort = (): boolean => countWords([...call, ...goodbye, ...asides]) < length;
  if (isShort() && (asides.length === 0 || random.chance(0.5))) {
    asides.unshift(...playTalk(deskTalks, [cast.supervisor, cast.agent], date, writer).turns);
  }
  while (isShort()) {
    call.at(-1)?.paragraphs.push(writer.say(callPhrases.offers));
    call.push(...enquire().turns);
  }

  const heard = [...call, ...goodbye];
  const unheard = asides.map((turn) => ({ ...turn, aside: true }));
  const turns = random.chance(0.3) ? [...unheard, ...heard] : [...heard, ...unheard];
  return { subject: enquiry.subject, date, turns };
}

/** One customer's calls: one for each date on which the document has something to say. */
export function composeCall(draft: Draft): Thread {
  const { company, cast, random } = draft;
  const customer = drawCustomer([company.client, ...company.staff], random.stream("customer"));
  const dates = [...new Set([...draft.episodes.map(({ date }) => date), draft.date])];
  const calls = dates.map((date) => callOn(date, customer, draft.length / dates.length, draft));
  return {
    company: company.name,
    subject: calls.map(({ subject }) => subject).join("; "),
    team: "Service desk",
    people: [customer, cast.agent, cast.supervisor],
    messages: timeTurns(calls, longestPause, random),
  };
}
