import type { Details } from "../../../domain/detail.js";

/** What a scripted customer makes of one reply. */
export type Understanding = {
  /** The names of the details that were asked for. */
  asked: string[];
  wantsConfirmation: boolean;
  /** The bot proposes something other than what was asked for. */
  offers: boolean;
  refused: boolean;
  /** The bot seems to be through with the request, one way or the other. */
  finished: boolean;
};

const asking =
  /\?|\b(please|could you|can you|would you|may i|i('ll| will| just| also| still)* need|let me know|tell me)\b/i;
const listItem = /^\s*([-*•]|\d+[.)])\s/;
const closing = /\b(anything|something) (else|more|further)\b|\bother (questions?|requests?)\b/i;
const confirming =
  /\b(go ahead|proceed|shall i|should i|do you confirm|confirm (that|this|the above|you)|(is|does) (that|this|everything) (all )?(look |sound )?(correct|right|ok|okay|good)|(like|want) me to|reply .?yes|yes ?(\/|or) ?no)\b/i;
const offering = /\b(instead|alternatively|as an alternative)\b/i;
const openQuestion = /\b(which|what|where|how many|how much)\b/i;
const refusing =
  /\b(can ?not|can't|unable|not able|won't be able|not eligible|isn't eligible|not possible|declined?|unfortunately)\b/i;
const done =
  /\b(done|all set|reference|escalated|(has|have) (now )?been \w+ed|i('ve| have) (now )?(?!verified|checked|located|confirmed|received)\w+ed)\b/i;

function askingParts(reply: string): string[] {
  const parts: string[] = [];
  let listIsAsked = false;
  for (const line of reply.split("\n").filter((text) => text.trim() !== "")) {
    if (listItem.test(line) && listIsAsked) {
      parts.push(line);
      continue;
    }
    const sentences = line.split(/(?<=[.?!])\s+/);
    const asked = sentences.filter((text) => asking.test(text) && !closing.test(text));
    parts.push(...asked);
    if (!listItem.test(line)) listIsAsked = asked.includes(sentences.at(-1) ?? "");
  }
  return parts;
}

export function understand(
  written: string,
  details: Details,
  known: readonly string[],
): Understanding {
  const reply = written.replaceAll("’", "'").replaceAll("**", "");
  const parts = askingParts(reply);
  const anyPart = (pattern: RegExp | undefined): boolean =>
    parts.some((part) => pattern?.test(part));
  const refused = refusing.test(reply);
  const offers = parts
    .filter((part) => !openQuestion.test(part))
    .some((part) => offering.test(part) || (refused && /\bwould you like\b/i.test(part)));
  return {
    asked: known.filter((name) => anyPart(details[name]?.cue)),
    wantsConfirmation: !offers && anyPart(confirming),
    offers,
    refused,
    finished: refused || closing.test(reply) || done.test(reply),
  };
}

/** Whether the bot has asked something, so that a customer who left now would cut it short. */
export function awaitsAnswer({ asked, wantsConfirmation, offers }: Understanding): boolean {
  return asked.length > 0 || wantsConfirmation || offers;
}
