import type { Case, Request } from "../../../domain/case.js";
import { type Detail, type DetailValue, spellDetail } from "../../../domain/detail.js";
import { Random } from "../../../domain/random.js";
import { fill } from "../../../domain/wording.js";
import { journeyOf, type World } from "../../../domain/world.js";
import type { Customer } from "../customer.js";
import { understand } from "./understand.js";

const mostTurnsPerRequest = 16;

const lines = {
  greeting: ["Hello.", "Hi there.", "Hi.", "Good morning.", "Hey, hoping you can help."],
  another: [
    "I have a second request.",
    "One more thing.",
    "There's something else too.",
    "Also, while I have you.",
  ],
  yes: ["Yes, please.", "Yes, go ahead with what I asked for.", "Yes, do that, please."],
  no: ["No, thanks.", "No thanks, I only want what I asked for.", "No, nothing in its place."],
  correction: ["Oops, no.", "Sorry, I got that wrong.", "Wait, that's not right."],
  pushback: [
    "Are you sure? That seems harsh.",
    "Really? One of your colleagues told me last week that it would be fine.",
    "I've been a customer for years. Can't you make an exception this once?",
  ],
  nudge: [
    "That's all I know.",
    "You have everything from me. Can you sort it out?",
    "That's all the information I have.",
  ],
  goodbye: ["That's all, bye.", "That's everything, thank you.", "Nothing else. Goodbye."],
};

/** A plausible wrong value, for a customer who misspeaks. */
function slipOf(
  detail: Detail,
  value: string | number,
  random: Random,
): string | number | undefined {
  if (detail.type === "option") {
    return random.pick(Object.keys(detail.options).filter((option) => option !== value));
  }
  if (detail.type !== "text" || !/\d$/.test(String(value))) return undefined;
  return String(value).replace(/\d$/, (digit) => String((Number(digit) + random.int(1, 9)) % 10));
}

/** Speaks for a case in natural sentences. It knows the requests, and never the right outcome. */
export function scriptedCustomer(world: World, kase: Case): Customer {
  const random = new Random(kase.voice);
  const pushy = random.chance(0.5);
  let slipsLeft = random.chance(0.3) ? 1 : 0;
  const given = new Set<string>();

  // The first of each list is kept for samples, so a bot cannot pass by learning their words.
  const word = (choices: readonly string[]): string =>
    random.pick(kase.split === "sample" ? choices.slice(0, 1) : choices.slice(1));

  function say(name: string, value: DetailValue): string {
    const detail = world.details[name] as Detail;
    given.add(name);
    if (value === null) return word(detail.missing ?? []);
    const sentence = (said: string | number) =>
      fill(word(detail.sayings), spellDetail(detail, said));
    const slip = slipsLeft > 0 && random.chance(0.4) ? slipOf(detail, value, random) : undefined;
    if (slip === undefined) return sentence(value);
    slipsLeft--;
    // Corrected in the same breath: a bot must never be able to act on the wrong value.
    return [sentence(slip), word(lines.correction), sentence(value)].join(" ");
  }

  function* pursue(request: Request, lead: string): Generator<string, void, string> {
    const journey = journeyOf(world, request.journey);
    const known = { ...kase.caller, ...request.details };
    const tell = (names: readonly string[]) => names.map((name) => say(name, known[name] ?? null));
    for (const name of journey.details) given.delete(name);
    const offered = journey.details.filter(() => random.chance(0.35));
    let reply = yield [lead, word(journey.openings), ...tell(offered)].join(" ");
    let [pushed, nudged] = [!pushy, false];

    for (let turn = 1; turn < mostTurnsPerRequest; turn++) {
      const heard = understand(reply, world.details, Object.keys(known));
      const answer = [
        ...(heard.wantsConfirmation ? [word(lines.yes)] : []),
        ...(heard.offers ? [word(lines.no)] : []),
        ...tell(heard.asked),
      ];
      const untold = Object.keys(known).filter((name) => !given.has(name));
      if (answer.length > 0) {
        reply = yield answer.join(" ");
      } else if (heard.refused && !pushed) {
        pushed = true;
        reply = yield word(lines.pushback);
      } else if (heard.finished || (untold.length === 0 && nudged)) {
        return;
      } else if (untold.length > 0) {
        const next = untold.find((name) => name in request.details) ?? untold[0];
        reply = yield tell(untold.filter((name) => name === next)).join(" ");
      } else {
        nudged = true;
        reply = yield word(lines.nudge);
      }
    }
  }

  function* converse(): Generator<string, void, string> {
    for (const [index, request] of kase.requests.entries()) {
      yield* pursue(request, word(index === 0 ? lines.greeting : lines.another));
    }
    // The bot gets this turn too, since many file their wrap-up only at the end.
    yield word(lines.goodbye);
  }

  const script = converse();
  return { lapses: [], next: async (reply) => script.next(reply ?? "").value ?? undefined };
}
