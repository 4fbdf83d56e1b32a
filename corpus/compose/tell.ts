import type { Voice } from "../phrases/voice.js";
import type { Paragraph, Turn } from "../shapes.js";
import type { Draft } from "./draft.js";
import type { Episode } from "./episodes.js";

const proposedShare = 0.3;

/** At most two sentences a paragraph, which keeps an e-mail's lines within their limit. */
function paragraphsOf(lead: string, sentences: readonly string[], close?: string): Paragraph[] {
  const parts = [lead, ...sentences, ...(close ? [close] : [])];
  const paragraphs = [];
  while (parts.length > 0) paragraphs.push(parts.splice(0, 2).join(" "));
  return paragraphs;
}

/** Who says what, for one episode. What makes it count or not is always said next to it. */
export function tell(episode: Episode, voice: Voice, { cast, writer, random }: Draft): Turn[] {
  const { topic, scope, sentences } = episode;
  const { agent, supervisor } = cast;
  const decider = cast[voice.decider];
  const say = (templates: readonly string[]): string =>
    writer.say(templates, { topic, ...(scope === null ? {} : { scope }) });
  const sometimes = (templates: readonly string[]): string | undefined =>
    random.chance(0.5) ? say(templates) : undefined;
  const proposal = (verdicts: readonly string[]): Turn[] => [
    { from: agent, paragraphs: paragraphsOf(say(voice.proposals), sentences) },
    { from: decider, paragraphs: [say(verdicts)] },
  ];
  const question = (questions: readonly string[], answer: Paragraph[]): Turn[] => [
    { from: agent, paragraphs: [say(questions)] },
    { from: supervisor, paragraphs: answer },
  ];

  switch (episode.kind) {
    case "standing": {
      if (random.chance(0.5)) {
        const [answer = "", ...others] = sentences;
        const extra = others.length > 0 ? paragraphsOf(say(voice.additions), others) : [];
        return question(voice.questions, [`${say(voice.answers)} ${answer}`, ...extra]);
      }
      const paragraphs = paragraphsOf(say(voice.reminders), sentences, sometimes(voice.closings));
      return [{ from: supervisor, paragraphs }];
    }
    case "decided": {
      if (random.chance(proposedShare)) return proposal(voice.approvals);
      const paragraphs = paragraphsOf(say(voice.decisions), sentences, sometimes(voice.closings));
      return [{ from: decider, paragraphs }];
    }
    case "rejected":
      return proposal(voice.refusals);
    case "elsewhere": {
      const paragraphs = paragraphsOf(say(voice.elsewhere), sentences, say(voice.notHere));
      return [{ from: supervisor, paragraphs }];
    }
    case "cue":
      return question(voice.questions, [say(voice.referrals)]);
  }
}
