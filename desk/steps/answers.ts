import type { ToolCall } from "../../gateway/gateway-types.js";
import { canonicalArguments } from "./call-arguments.js";
import { digest } from "./digest.js";
import type { CallPlace } from "./exchange.js";
import type { Turn } from "./message.js";

/** An agent may run `ls` a thousand times, and only the latest are likely to be meant. */
const mostPerKey = 32;

const signatureKey = (call: ToolCall): string =>
  digest(`call ${call.name} ${canonicalArguments(call.arguments)}`);
const idKey = (id: string): string => `id ${id}`;

// Agents trim the model's text, and split or join its blocks.
const squeezed = (text: string): string => text.replace(/\s+/g, "");
const textKey = (text: string): string => digest(`text ${squeezed(text)}`);

/** What the gateway saw the model answer, to be recognised when a history brings it back. */
export class Answers {
  readonly #places = new Map<string, CallPlace[]>();

  add(step: number, text: string, toolCalls: readonly ToolCall[]): void {
    const note = (key: string, index: number): void => {
      this.#places.set(key, [{ step, index }, ...this.#at(key)].slice(0, mostPerKey));
    };
    if (squeezed(text)) note(textKey(text), 0);
    for (const [index, call] of [...toolCalls.entries()].reverse()) {
      note(signatureKey(call), index);
      if (call.id) note(idKey(call.id), index);
    }
  }

  /** The steps that may have given a turn, each with how much of the turn it explains. */
  sourcesOf({ text, toolCalls }: Turn): Map<number, number> {
    const keys = toolCalls.flatMap((call) => [signatureKey(call), idKey(call.id)]);
    const sources = new Map<number, number>();
    for (const key of [textKey(text), ...keys]) {
      for (const step of new Set(this.#at(key).map((place) => place.step)))
        sources.set(step, (sources.get(step) ?? 0) + 1);
    }
    return sources;
  }

  sawText(text: string): boolean {
    return !squeezed(text) || this.#places.has(textKey(text));
  }

  sawCall(call: ToolCall): boolean {
    return this.#places.has(signatureKey(call));
  }

  /** The calls that have this id or these arguments: those with both first, then the latest. */
  placesOf(id: string, call?: ToolCall): CallPlace[] {
    const byId = this.#at(idKey(id));
    const alike = call ? this.#at(signatureKey(call)) : [];
    const both = byId.filter((a) => alike.some((b) => a.step === b.step && a.index === b.index));
    return [...both, ...byId, ...alike];
  }

  #at(key: string): CallPlace[] {
    return this.#places.get(key) ?? [];
  }
}
