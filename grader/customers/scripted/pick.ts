import type { Fit } from "../../../domain/world.js";
import type { Answer } from "./answer.js";
import type { Choice } from "./choices.js";
import { actionFit, detailFit, detailFits, type Errand, valuesIn } from "./fit.js";
import type { Entry } from "./layout.js";
import { handOver } from "./whose-idea.js";

const worth: Record<Fit, number> = { right: 2, unsaid: 0, wrong: -3 };
const carriesOn = /\b(proceed|go ahead|continue|yes|correct|still (want|like|wish))\b/i;
const staysPut = /\b(keep|leave) (it|the|your|things)\b/i;
const differ = (values: readonly unknown[]): boolean => new Set(values).size > 1;

/** One who lacks an order's number knows it when it is listed with their item. */
function recognisedIn(entries: readonly Entry[], errand: Errand): Record<string, string> {
  const found = Object.entries(errand.known).flatMap(([name, value]) => {
    const detail = errand.world.details[name];
    const instead = detail?.instead;
    if (value !== null || !detail || !instead) return [];
    const own = entries.filter(({ text }) => detailFit(text, instead, errand) === "right");
    const values = new Set(own.flatMap(({ text }) => valuesIn(text, detail)));
    return values.size === 1 ? [[name, ...values]] : [];
  });
  return Object.fromEntries(found);
}

function weighed({ text, label }: Entry, errand: Errand) {
  const { motive } = errand.journey.talk;
  const details = detailFits(text, errand);
  const action = actionFit(text, errand);
  const reason = motive.cue.test(text) && !staysPut.test(text);
  const onwards = carriesOn.test(text);
  const fits = [...Object.values(details), action].reduce((sum, fit) => sum + worth[fit], 0);
  const score = fits + Number(reason) + Number(onwards) - Number(handOver.test(text));
  return { label, details, action, reason, onwards, score };
}

/** Names the entry that fits by whatever sets the entries apart. It is empty if nothing does. */
export function pick({ entries }: Choice, errand: Errand): Answer {
  const recognised = recognisedIn(entries, errand);
  const known = { ...errand.known, ...recognised };
  const all = entries.map((entry) => weighed(entry, { ...errand, known }));
  const [best, second] = all.toSorted((a, b) => b.score - a.score);
  const clear = best && second && best.score > Math.max(0, second.score) ? best : undefined;
  const fitsOf = (name: string) => all.map((entry) => entry.details[name]);
  const details = Object.keys(known).filter(
    (name) => differ(fitsOf(name)) || fitsOf(name)[0] === "wrong",
  );
  const actions = all.map(({ action }) => action);
  // One of several items would be the wrong answer from someone who wants them all.
  const { together = [] } = errand.journey.talk;
  const ambiguous =
    together.some((name) => details.includes(name)) &&
    together.some((name) => clear?.details[name] !== "right");
  return {
    ...(details.some((name) => !fitsOf(name).includes("right") && !together.includes(name)) && {
      verdicts: ["none"],
    }),
    ...(clear?.onwards && { verdicts: ["yes"] }),
    ...(clear?.label && !ambiguous && { label: clear.label }),
    ...(Object.keys(recognised).length > 0 && { recognised }),
    ...(clear?.reason && !clear.onwards && details.length === 0 && { motive: true }),
    wish:
      differ(actions) &&
      actions.includes("right") &&
      (actions.includes("wrong") || details.length === 0),
    details,
  };
}
