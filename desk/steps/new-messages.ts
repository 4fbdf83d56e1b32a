import type { ToolCall } from "../../gateway/gateway-types.js";
import type { Answers } from "./answers.js";
import type { CallPlace, LoggedMessage } from "./exchange.js";
import type { History } from "./history.js";
import type { Parent } from "./lineage.js";
import type { Turn } from "./message.js";
import type { TextStore } from "./text-store.js";
import type { Thread } from "./threads.js";

type Known = { answers: Answers; texts: TextStore; thread: Thread; parent: Parent | undefined };

function unseenPartOf(turn: Turn, { answers, parent }: Known): LoggedMessage | undefined {
  const text = answers.sawText(turn.text) ? "" : turn.text;
  const toolCalls = turn.toolCalls
    .filter((call) => !answers.sawCall(call))
    .map((call) => {
      const of = answers.placesOf(call.id).find(({ step }) => step === parent?.step);
      return { ...call, of };
    });
  if (!text && toolCalls.length === 0) return undefined;
  return { role: "assistant", unseen: true, text, toolCalls };
}

/** Gives each result the gateway's own record of its call, and no two of a turn the same one. */
function callFinder({ answers, parent }: Known) {
  const taken = new Set<number>();
  return (id: string, call: ToolCall | undefined, isOld: boolean): CallPlace | undefined => {
    const places = answers.placesOf(id, call);
    const [likeliest] = places;
    if (isOld && likeliest?.step !== parent?.step) return likeliest;
    const own = places.find(({ step, index }) => step === parent?.step && !taken.has(index));
    if (own) taken.add(own.index);
    return own ?? likeliest;
  };
}

/** What a request holds that the log does not have yet for its thread, which is told of it. */
export function newMessages({ setUp, entries }: History, known: Known): LoggedMessage[] {
  const { texts, thread, parent } = known;
  const messages = setUp
    .filter(({ digest }) => !thread.setUp.has(digest))
    .map(({ role, text }): LoggedMessage => ({ role, ...texts.store(text, true) }));
  thread.setUp = new Set(setUp.map(({ digest }) => digest));

  const callOf = callFinder(known);
  for (const [index, { message, digest, answers }] of entries.entries()) {
    const isOld = index < (parent?.from ?? 0);
    if (isOld && thread.logged.has(digest)) continue;
    thread.logged.add(digest);
    let earlier = isOld;
    let logged: LoggedMessage | undefined;
    if (message.role === "assistant") {
      earlier = index + 1 < (parent?.from ?? 0);
      logged = unseenPartOf(message, known);
    } else if (message.role === "tool") {
      const { id, error, text } = message;
      const of = callOf(id, answers, isOld);
      // Parallel calls may come back as call, result, call, result.
      earlier &&= of?.step !== parent?.step;
      logged = { role: "tool", id, of, ...(error && { error }), ...texts.store(text, false) };
    } else {
      logged = { role: message.role, ...texts.store(message.text, true) };
    }
    if (logged) messages.push(earlier ? { ...logged, earlier } : logged);
  }
  return messages;
}
