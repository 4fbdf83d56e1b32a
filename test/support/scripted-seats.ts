import { spellDetail } from "../../domain/detail.js";

/** Says all that its instructions hold, agrees when asked, and leaves when the bot has done. */
function customer({ messages }) {
  const instructions = messages[0].content;
  const wish = instructions.match(/You want to (.*?)\./)[1];
  const lines = instructions.split("with your answers:\n")[1].split("\n\n")[0].split("\n");
  const answers = lines.map((line) => line.slice(line.indexOf("? ") + 2));
  const opening = `hey, need to ${wish} | ${answers.join(" | ")}`;
  if (!messages.some(({ content }) => content === opening)) return opening;
  return messages.at(-1).content.includes("go ahead") ? "sure thing ###DONE###" : "###DONE###";
}

/** Reads what that customer wrote, which the reference bot's own phrasebook cannot. */
function listener({ messages }, { world, cases }) {
  const said = JSON.parse(messages[1].content).flatMap((message) => message.customer ?? []);
  const raw = (values) =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, value ?? "UNAVAILABLE"]),
    );
  const isSaid = (values) =>
    Object.entries(values).every(([name, value]) =>
      said.join().includes(value === null ? "" : spellDetail(world.details[name], value)),
    );
  const { caller, requests } = cases.find(
    (kase) => isSaid(kase.caller) && isSaid(kase.requests[0].details),
  );
  const opened = requests.slice(0, said.filter((text) => text.startsWith("hey")).length);
  return JSON.stringify({
    caller: raw(caller),
    requests: opened.map(({ journey, details }) => ({ type: journey, details: raw(details) })),
    agrees: said.at(-1) === "sure thing",
  });
}

/** A `chat` for the scripted model that fills each seat. `seats` replaces any of them. */
export function scriptedSeats(engagement, seats = {}) {
  const playing = {
    customer,
    listener,
    judge: () => '{"helpfulness": 4, "coherence": 5}',
    ...seats,
  };
  return (request) => {
    const instructions = request.messages[0].content;
    if (instructions.startsWith("You play a customer")) return playing.customer(request, customer);
    if (instructions.startsWith("You judge")) return playing.judge(request);
    return playing.listener(request, engagement);
  };
}
