import type { ModelCall, Traffic } from "../../gateway/gateway-types.js";
import { Answers } from "./answers.js";
import type { Exchange } from "./exchange.js";
import { type History, historyOf } from "./history.js";
import { Lineage } from "./lineage.js";
import { newMessages } from "./new-messages.js";
import { Origins } from "./origins.js";
import { TextStore } from "./text-store.js";
import { Threads } from "./threads.js";

/** Turns a build's calls, each with its whole history, into what each one added. */
export class StepRebuilder {
  readonly #answers = new Answers();
  readonly #origins = new Origins();
  readonly #texts = new TextStore();
  readonly #lineage = new Lineage(this.#answers);
  readonly #threads = new Threads(this.#origins);

  /** Give it the calls in order, each with the number of its step. */
  add(step: number, call: ModelCall, { request, text, reasoning }: Traffic): Exchange {
    const history = readable(call, request);
    const asked = history ? this.#asked(step, history) : { thread: step, messages: [] };
    this.#answers.add(step, text, call.toolCalls);
    this.#origins.add(step, text, call.toolCalls);
    return { ...asked, ...(!history && { unread: true }), text, reasoning };
  }

  #asked(step: number, history: History) {
    const parent = this.#lineage.parentOf(history);
    const { thread, links } = this.#threads.place(step, history, parent);
    const messages = newMessages(history, {
      answers: this.#answers,
      texts: this.#texts,
      thread,
      parent: links.continues || links.repeats ? parent : undefined,
    });
    this.#lineage.add(step, history);
    return { thread: thread.id, ...links, messages };
  }
}

function readable({ protocol }: ModelCall, request: Traffic["request"]): History | undefined {
  try {
    return historyOf(protocol, request);
  } catch {
    // JSON can be nested deeper than the stack allows.
    return undefined;
  }
}
