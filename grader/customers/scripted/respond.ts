import { anyOf } from "../../../domain/any-of.js";
import { type Answer, isEmpty, joined } from "./answer.js";
import { consent } from "./consent.js";
import { actionFit, detailFits, type Errand, namesWith } from "./fit.js";
import { anyChanges, isThisTheOne } from "./phrasing.js";
import { pick } from "./pick.js";
import { objectionTo, readBackIn } from "./read-back.js";
import { type Understanding, understand } from "./understand.js";

const asksWish = anyOf(
  /\bhow (can|may) (i|we) (help|assist)/,
  /\bwhat (can i (do|help)|brings you|(would you|do you|you'd) (like|want|need) (me )?(to do|help))/,
  /\bhow (would you|you'd) like to proceed|\bwhat (\w+ )?changes\b/,
);

/** Listens for what the customer knows, what they lack, and why they ask. */
export function hear(reply: string, { world, known }: Errand): Understanding {
  const held = Object.keys(known).map((name) => world.details[name]?.cue);
  const lacks = Object.entries(world.lacks).filter(([, { cue }]) => !held.includes(cue));
  const others = { ...Object.fromEntries(lacks), reason: { cue: world.reasonCue } };
  const names = [...Object.keys(known), ...Object.keys(others)];
  return understand(reply, { ...others, ...world.details }, names);
}

function asked(heard: Understanding, { world, known }: Errand, done: boolean): Answer {
  const { asked, utterances, decision, refused } = heard;
  const open = utterances.some(({ act, text }) =>
    act === "request" ? asksWish.test(text) : !done && !refused && anyChanges.test(text),
  );
  return {
    details: asked.filter((name) => name in known),
    lacks: asked.filter((name) => name in world.lacks),
    ...(asked.includes("reason") && { motive: true }),
    wish: open && asked.length === 0 && decision === "none",
  };
}

/** "Is it still sealed?" gets the fact itself, since a bare yes or no could be to anything. */
function checked(question: string, errand: Errand): Answer {
  const { world, known } = errand;
  const fits = detailFits(question, errand);
  const details = Object.keys(known).filter(
    (name) => fits[name] !== "unsaid" || world.details[name]?.cue.test(question),
  );
  const options = details.filter((name) => world.details[name]?.type === "option");
  if (options.length > 0) return { details: options };
  if (/\bor\b/i.test(question)) return { details };
  const right = namesWith(fits, "right").length > 0 || actionFit(question, errand) === "right";
  return objectionTo(question, errand) ?? { verdicts: right ? ["right"] : [], details };
}

function recognised(heard: Understanding, errand: Errand): Answer {
  return objectionTo(readBackIn(heard), errand) ?? { verdicts: ["right"] };
}

function chosen(heard: Understanding, errand: Errand, done: boolean): Answer {
  if (done && heard.asked.length === 0) return { verdicts: ["no"] };
  const picks = heard.choices
    .map((choice) => pick(choice, errand))
    .filter((answer) => !isEmpty(answer));
  const { label, ...answer } = joined(picks);
  if (answer.verdicts?.includes("yes")) {
    const objection = objectionTo(readBackIn(heard), errand);
    if (objection) return objection;
  }
  // Of two numbered lists, a number does not say which.
  const alone = picks.filter((each) => each.label).length === 1;
  if (picks.length > 0) return { ...answer, ...(label && alone && { label }) };
  if (heard.proposals.some(({ kind }) => kind === "offer") || heard.refused) {
    return heard.asked.length > 0 && heard.proposals.length === 0
      ? {}
      : consent(heard, errand, done);
  }
  const answered = heard.asked.some((name) => !(name in errand.world.lacks));
  if (answered) return {};
  const elsewhere = heard.choices.some(({ entries }) =>
    entries.some(({ text }) => actionFit(text, errand) === "wrong"),
  );
  return elsewhere
    ? { wish: true }
    : { verdicts: ["noPreference"], wish: heard.asked.length === 0 };
}

function decided(heard: Understanding, errand: Errand, done: boolean): Answer {
  if (heard.decision === "none") return {};
  if (heard.decision !== "choose") return consent(heard, errand, done);
  const inChoice = (text: string) =>
    heard.choices.some(
      ({ question, entries }) =>
        text.includes(question) || entries.some((entry) => text.includes(entry.text)),
    );
  const proposals = heard.proposals.filter(({ text }) => !inChoice(text));
  const choice = chosen(heard, errand, done);
  const settlesAll = choice.verdicts?.some((verdict) => verdict !== "noPreference");
  if (proposals.length === 0 || settlesAll) return choice;
  return joined([consent({ ...heard, proposals }, errand, done), choice]);
}

/** Everything that the customer has to say to a reply. It is empty if they heard no question. */
export function respond(heard: Understanding, errand: Errand, done: boolean): Answer {
  const checks = heard.utterances.filter(({ act }) => act === "check");
  const facts = checks
    .map(({ text }) =>
      isThisTheOne.test(text) ? recognised(heard, errand) : checked(text, errand),
    )
    .filter(({ verdicts }) => !done || !verdicts?.length);
  const answer = joined([decided(heard, errand, done), ...facts, asked(heard, errand, done)]);
  const { verdicts = [] } = answer;
  if (verdicts.includes("wrong")) return { ...answer, verdicts: ["wrong"] };
  return verdicts.length > 1
    ? { ...answer, verdicts: verdicts.filter((line) => line !== "right") }
    : answer;
}
