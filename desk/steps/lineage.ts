import type { Answers } from "./answers.js";
import { digest } from "./digest.js";
import type { Entry, History } from "./history.js";

/** The call that a request carries on from. Entries from `from` on came after that call. */
export type Parent = { step: number; from: number; repeated?: boolean };

type Sent = { whole: string; opening: string };

const joined = (entries: Entry[]): string => entries.map((entry) => entry.digest).join("");

// The system prompt is left out because it may change with every call.
const wholeOf = ({ tools, entries }: History, length: number): string =>
  digest(`${tools} ${joined(entries.slice(0, length))}`);

function openingOf({ entries }: History): string {
  const firstTurn = entries.findIndex(({ message }) => message.role === "assistant");
  return digest(joined(firstTurn < 0 ? entries : entries.slice(0, firstTurn)));
}

const endOf = ({ entries }: History, length: number): string =>
  `${length} ${entries[length - 1]?.digest}`;

/** Finds which earlier call a request continues, from a few digests of each. */
export class Lineage {
  readonly #sent = new Map<number, Sent>();
  readonly #stepOfWhole = new Map<string, number>();
  readonly #ends = new Set<string>();
  /** For an agent that never gives an answer back as it got it. */
  readonly #stepOfLastTurn = new Map<string, number>();

  constructor(private readonly answers: Answers) {}

  add(step: number, history: History): void {
    const whole = wholeOf(history, history.entries.length);
    const opening = openingOf(history);
    const lastTurn = history.entries.findLast(({ message }) => message.role === "assistant");
    if (lastTurn) this.#stepOfLastTurn.set(opening + lastTurn.digest, step);
    this.#sent.set(step, { whole, opening });
    this.#stepOfWhole.set(whole, step);
    this.#ends.add(endOf(history, history.entries.length));
  }

  /** Looks back for an answer that the gateway saw, or for the end of a whole earlier request. */
  parentOf(history: History): Parent | undefined {
    const { entries } = history;
    const opening = openingOf(history);
    for (let from = entries.length; from > 0; from--) {
      const sentBefore = this.#ends.has(endOf(history, from))
        ? this.#stepOfWhole.get(wholeOf(history, from))
        : undefined;
      if (sentBefore) return { step: sentBefore, from, repeated: from === entries.length };
      const step =
        this.#sourceOf(history, from - 1, opening) ??
        this.#stepOfLastTurn.get(opening + entries[from - 1]?.digest);
      if (step) return { step, from };
    }
    return undefined;
  }

  /** Parallel sub-agents can give the same answer, so what came before it decides. */
  #sourceOf(history: History, index: number, opening: string): number | undefined {
    const turn = history.entries[index]?.message;
    if (turn?.role !== "assistant") return undefined;
    const sources = [...this.answers.sourcesOf(turn)];
    if (sources.length <= 1) return sources[0]?.[0];
    const whole = wholeOf(history, index);
    const ranked = sources.map(([step, explained]) => {
      const sent = this.#sent.get(step);
      const context = Number(sent?.whole === whole) / 2 + Number(sent?.opening === opening) / 4;
      return { step, rank: explained + context };
    });
    return ranked.sort((a, b) => b.rank - a.rank || b.step - a.step)[0]?.step;
  }
}
