import type { CallPlace, Exchange } from "./exchange.js";
import type { History } from "./history.js";
import type { Parent } from "./lineage.js";
import type { Origins } from "./origins.js";

/** One agent's conversation. It holds digests only. */
export type Thread = {
  id: number;
  /** Every message that the log has for it. */
  logged: Set<string>;
  /** The tools and system prompt of its latest call. */
  setUp: Set<string>;
  tools: string;
};

type Links = Pick<Exchange, "continues" | "repeats" | "summarised_by" | "started_by">;
type Placing = { thread: Thread; links: Links };

const userTexts = ({ entries }: History, from: number): string[] =>
  entries.slice(from).flatMap(({ message }) => (message.role === "user" ? message.text : []));

function newThread(id: number, logged = new Set<string>()): Thread {
  return { id, logged, setUp: new Set(), tools: "" };
}

/** Sorts interleaved calls into the conversations of the agent and its sub-agents. */
export class Threads {
  readonly #ofStep = new Map<number, Thread>();
  readonly #latestWithTools = new Map<string, Thread>();

  constructor(private readonly origins: Origins) {}

  place(step: number, history: History, parent: Parent | undefined): Placing {
    const placing = parent ? this.#after(parent, step, history) : this.#afresh(step, history);
    this.#ofStep.set(step, placing.thread);
    if (history.tools) {
      placing.thread.tools = history.tools;
      this.#latestWithTools.set(history.tools, placing.thread);
    }
    return placing;
  }

  #after(parent: Parent, step: number, history: History): Placing {
    const thread = this.#ofStep.get(parent.step) ?? newThread(step);
    if (parent.repeated) {
      // Two sub-agents with one prompt open with the same request.
      const isFirst = history.entries.every(({ message }) => message.role !== "tool");
      const twin = isFirst && this.origins.claimPrompt(userTexts(history, 0), () => true);
      if (twin) return { thread: newThread(step), links: { started_by: twin } };
      return { thread, links: { repeats: parent.step } };
    }
    // OpenCode gives a summary back as the model's own turn.
    const resumed = thread.tools ? undefined : this.#latestWithTools.get(history.tools);
    if (resumed) return { thread: resumed, links: { summarised_by: parent.step } };
    // Codex's sub-agents start with a copy of their parent's history.
    const isOwn = (place: CallPlace): boolean => this.#ofStep.get(place.step) === thread;
    const started_by = this.origins.claimPrompt(userTexts(history, parent.from), isOwn);
    if (!started_by) return { thread, links: { continues: parent.step } };
    return {
      thread: newThread(step, thread.logged),
      links: { continues: parent.step, started_by },
    };
  }

  #afresh(step: number, history: History): Placing {
    const texts = userTexts(history, 0);
    const prompted = this.origins.claimPrompt(texts, () => true);
    const summarised_by = prompted ? undefined : this.origins.summaryIn(texts);
    const writer = this.#ofStep.get(summarised_by ?? 0);
    if (writer && history.tools) {
      // Some agents have the summary written in a conversation of its own, with no tools.
      const resumed = writer.tools ? writer : this.#latestWithTools.get(history.tools);
      return { thread: resumed ?? writer, links: { summarised_by } };
    }
    const started_by = prompted ?? this.origins.callHolding(texts);
    return { thread: newThread(step), links: { started_by } };
  }
}
