import type { ModelCall, ToolCall } from "../../../gateway/gateway-types.js";
import type { ModelStep } from "../../build-log.js";
import { parsedArguments } from "../call-arguments.js";
import type { CallPlace, LoggedMessage } from "../exchange.js";
import type { AtifCall, AtifResult, AtifStep } from "./format.js";
import { metricsOf } from "./metrics.js";
import type { StoredTexts } from "./stored-texts.js";

/** Gemini's calls have no ids, and some providers give every call the same one. */
function callsOf(calls: readonly ToolCall[], step: number): AtifCall[] | undefined {
  const unique = new Set(calls.map(({ id }) => id)).size === calls.length;
  const written = calls.map(({ id, name, arguments: given }, index) => ({
    tool_call_id: (unique && id) || `call_${step}_${index}`,
    function_name: name,
    arguments: parsedArguments(given),
  }));
  return written.length > 0 ? written : undefined;
}

function resultsOf(step: AtifStep): AtifResult[] {
  step.observation ??= { results: [] };
  return step.observation.results;
}

/** Writes the steps of one thread, as it is given that thread's calls. */
export class ThreadSteps {
  readonly steps: AtifStep[] = [];
  readonly calls: ModelCall[] = [];
  /** Each tool's latest definition. */
  readonly tools = new Map<unknown, object>();
  readonly #answers = new Map<number, AtifStep>();
  readonly #shown = new Set<number>();
  #unseen: AtifStep | undefined;

  constructor(private readonly texts: StoredTexts) {}

  add({ step, at: timestamp, call, exchange }: ModelStep): void {
    for (const message of exchange?.messages ?? []) this.#addMessage(message, step, timestamp);
    const { outcome, reason, removed } = call;
    const { continues, repeats, summarised_by, unread } = exchange ?? {};
    const links = { continues, repeats, summarised_by };
    const answer: AtifStep = {
      timestamp,
      source: "agent",
      model_name: call.model,
      message: exchange?.text ?? "",
      reasoning_content: exchange?.reasoning || undefined,
      tool_calls: callsOf(call.toolCalls, step),
      metrics: metricsOf(call),
      extra: { log_step: step, outcome, reason, removed, unread, ...links },
    };
    this.steps.push(answer);
    this.calls.push(call);
    this.#answers.set(step, answer);
  }

  /** Call it after the last `add`, so that the reference joins the call's result. */
  link(place: CallPlace, trajectory_id: string): void {
    const [step, call] = this.#callAt(place);
    if (!step || !call) return;
    const results = resultsOf(step);
    const found = results.find((result) => result.source_call_id === call.tool_call_id);
    const result = found ?? { source_call_id: call.tool_call_id };
    if (!found) results.push(result);
    result.subagent_trajectory_ref ??= [];
    result.subagent_trajectory_ref.push({ trajectory_id });
  }

  #callAt(place: CallPlace | undefined): [AtifStep?, AtifCall?] {
    const step = place && this.#answers.get(place.step);
    return [step, place && step?.tool_calls?.[place.index]];
  }

  /** A result with no id belongs to the first call that has none yet. */
  #unseenCall(id: string): [AtifStep?, AtifCall?] {
    const step = this.#unseen;
    const calls = step?.tool_calls ?? [];
    const next = calls[step?.observation?.results.length ?? 0];
    return [step, id ? calls.find((call) => call.tool_call_id === id) : next];
  }

  #addMessage(message: LoggedMessage, log_step: number, timestamp: string): void {
    const start = { timestamp, extra: { log_step, earlier: message.earlier } };
    if (message.role === "assistant") this.#addUnseen(message, start);
    else if (message.role === "tool") this.#addResult(message, start);
    else if (message.role === "tools") this.#addTools(this.texts.read(message));
    else {
      const text = this.texts.read(message, message.role === "system" ? this.#shown : undefined);
      this.steps.push({ ...start, source: message.role, message: text });
    }
  }

  #addTools(lines: string): void {
    for (const tool of lines.split("\n").map(parsedArguments))
      if (tool.name) this.tools.set(tool.name, { type: "function", function: tool });
  }

  #addUnseen({ text, toolCalls }: Logged<"assistant">, start: Start): void {
    const unknown = toolCalls.filter((sent) => {
      const [, call] = this.#callAt(sent.of);
      if (call) call.extra = { sent_back: { name: sent.name, arguments: sent.arguments } };
      return !call;
    });
    if (!text && unknown.length === 0) return;
    this.#unseen = {
      timestamp: start.timestamp,
      source: "agent",
      message: text,
      tool_calls: callsOf(unknown, start.extra.log_step),
      is_copied_context: true,
      extra: { ...start.extra, unseen: true },
    };
    this.steps.push(this.#unseen);
  }

  #addResult(message: Logged<"tool">, start: Start): void {
    const content = this.texts.read(message);
    const extra = { ...start.extra, error: message.error };
    const [step, call] = message.of ? this.#callAt(message.of) : this.#unseenCall(message.id);
    if (!step || !call) {
      const observation = { results: [{ content, extra: { ...extra, tool_call_id: message.id } }] };
      this.steps.push({ ...start, source: "system", message: "", observation });
      return;
    }
    const source_call_id = call.tool_call_id;
    const results = resultsOf(step);
    const latest = results.findLast((result) => result.source_call_id === source_call_id);
    if (latest?.content !== content) results.push({ source_call_id, content, extra });
  }
}

type Logged<Role> = Extract<LoggedMessage, { role: Role }>;
type Start = { timestamp: string; extra: { log_step: number; earlier: true | undefined } };
