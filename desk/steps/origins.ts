import type { ToolCall } from "../../gateway/gateway-types.js";
import { parsedArguments } from "./call-arguments.js";
import type { CallPlace } from "./exchange.js";
import { type Fields, itemsOf, stringOf } from "./requests/fields.js";

const startsAnAgent = /agent|^task$/i;
const promptFields = ["prompt", "message", "task", "objective"];
const shortestQuote = 24;
const kept = 128;

function push<T>(recent: T[], item: T): void {
  recent.unshift(item);
  recent.length = Math.min(recent.length, kept);
}

/** Kimi Code's swarm starts one sub-agent for each item. */
function promptsIn(given: Fields): string[] {
  const template = stringOf(given.prompt_template).split("{{item}}", 10);
  const items = itemsOf(given.items).slice(0, kept);
  const swarm = template.length > 1 ? items.map((item) => template.join(stringOf(item))) : [];
  const single = stringOf(promptFields.map((field) => given[field]).find(Boolean));
  return [single, ...swarm].map((prompt) => prompt.trim()).filter(Boolean);
}

/** Agents cut a summary's tags and preamble off, but keep its last lines. */
function lastLinesOf(text: string): string[] {
  const lines = text.split(/\n|<\/?\w+>/).map((line) => line.trim());
  return lines.filter((line) => line.length >= shortestQuote).slice(-2);
}

/** Finds where a new conversation came from, by the words that it opens with. */
export class Origins {
  readonly #prompts: { place: CallPlace; prompt: string }[] = [];
  readonly #calls: { place: CallPlace; texts: string[] }[] = [];
  readonly #summaries: { step: number; lines: string[] }[] = [];

  add(step: number, text: string, toolCalls: readonly ToolCall[]): void {
    const lines = toolCalls.length === 0 ? lastLinesOf(text) : [];
    if (lines.length > 0) push(this.#summaries, { step, lines });
    for (const [index, call] of toolCalls.entries()) {
      const place = { step, index };
      const given = parsedArguments(call.arguments);
      const texts = Object.values(given).filter((value) => typeof value === "string");
      const prompts = startsAnAgent.test(call.name) ? promptsIn(given) : [];
      for (const prompt of prompts) push(this.#prompts, { place, prompt });
      if (prompts.length === 0) push(this.#calls, { place, texts });
    }
  }

  /** The sub-agent call whose prompt is in `texts`. Each prompt starts one sub-agent. */
  claimPrompt(texts: string[], mayBe: (place: CallPlace) => boolean): CallPlace | undefined {
    const [found] = this.#prompts
      .filter(({ place, prompt }) => mayBe(place) && texts.some((text) => text.includes(prompt)))
      .reverse()
      .sort((a, b) => b.prompt.length - a.prompt.length);
    if (found) this.#prompts.splice(this.#prompts.indexOf(found), 1);
    return found?.place;
  }

  /** Any other call that holds the whole prompt, such as a command that runs a second agent. */
  callHolding(texts: string[]): CallPlace | undefined {
    const prompt = texts.at(-1)?.trim() ?? "";
    if (prompt.length < shortestQuote) return undefined;
    return this.#calls.find((call) => call.texts.some((text) => text.includes(prompt)))?.place;
  }

  /** The step whose answer `texts` quote. */
  summaryIn(texts: string[]): number | undefined {
    const isQuoted = (line: string): boolean => texts.some((text) => text.includes(line));
    return this.#summaries.find(({ lines }) => lines.every(isQuoted))?.step;
  }
}
