import type { Usage } from "../../gateway/gateway-types.js";

/** One answer in both of its forms. */
export type Reply = { body: object; events: (object | string)[] };

export type Move =
  | { kind: "text"; text: string }
  | { kind: "function"; id: string; name: string; namespace?: string; input: object }
  | { kind: "custom"; id: string; name: string; namespace?: string; input: string };

// Two deltas, so that whoever reads the stream has to join them.
function halves(text: string): string[] {
  const characters = [...text];
  return [characters.splice(0, characters.length / 2).join(""), characters.join("")];
}

function textOf(move: Move): string {
  if (move.kind === "text") return move.text;
  return move.kind === "custom" ? move.input : JSON.stringify(move.input);
}

function openaiCounts({ input, cacheRead, cacheWrite, output }: Usage) {
  const prompt = input + cacheRead + cacheWrite;
  const details = { cached_tokens: cacheRead, cache_write_tokens: cacheWrite };
  return { prompt, details, total_tokens: prompt + output };
}

function chatMessage(move: Move) {
  const whole = textOf(move);
  if (move.kind === "text") {
    const deltas = halves(whole).map((content) => ({ content }));
    return { message: { content: whole }, deltas, finish_reason: "stop" };
  }
  const call = (text: string) => {
    return { id: move.id, type: "function", function: { name: move.name, arguments: text } };
  };
  const pieces = [call(""), ...halves(whole).map((half) => ({ function: { arguments: half } }))];
  return {
    message: { content: null, tool_calls: [call(whole)] },
    deltas: pieces.map((piece) => ({ tool_calls: [{ index: 0, ...piece }] })),
    finish_reason: "tool_calls",
  };
}

export function chatReply(
  model: string,
  said: string | Move,
  used: Usage,
  streamsUsage: boolean,
): Reply {
  const { prompt, details, total_tokens } = openaiCounts(used);
  const usage = {
    prompt_tokens: prompt,
    prompt_tokens_details: details,
    completion_tokens: used.output,
    total_tokens,
  };
  const head = { id: "chatcmpl-scripted", created: 0, model };
  const chunk = (fields: object) => ({ ...head, object: "chat.completion.chunk", ...fields });
  const choice = (fields: object) => ({ choices: [{ index: 0, finish_reason: null, ...fields }] });
  const move: Move = typeof said === "string" ? { kind: "text", text: said } : said;
  const { message, deltas, finish_reason } = chatMessage(move);
  return {
    body: {
      ...head,
      object: "chat.completion",
      ...choice({ message: { role: "assistant", ...message }, finish_reason }),
      usage,
    },
    events: [
      chunk(choice({ delta: { role: "assistant" } })),
      ...deltas.map((delta) => chunk(choice({ delta }))),
      chunk(choice({ delta: {}, finish_reason })),
      ...(streamsUsage ? [chunk({ choices: [], usage })] : []),
      "[DONE]",
    ],
  };
}

function responsesItem(move: Move, id: string) {
  const whole = textOf(move);
  if (move.kind === "text") {
    const part = { type: "output_text", text: whole, annotations: [] };
    const item = { id, type: "message", role: "assistant", content: [part] };
    const opening = { type: "response.content_part.added", part: { ...part, text: "" } };
    return { item, empty: { content: [] }, opening: [opening], stream: "output_text" };
  }
  const [type, field, stream] =
    move.kind === "custom"
      ? ["custom_tool_call", "input", "custom_tool_call_input"]
      : ["function_call", "arguments", "function_call_arguments"];
  const { name, namespace } = move;
  const item = { id, type, call_id: move.id, name, namespace, [field]: whole };
  return { item, empty: { [field]: "" }, opening: [], stream };
}

export function responsesReply(model: string, move: Move, used: Usage, serial: number): Reply {
  const { prompt, details, total_tokens } = openaiCounts(used);
  const usage = {
    input_tokens: prompt,
    input_tokens_details: details,
    output_tokens: used.output,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens,
  };
  const { item, empty, opening, stream } = responsesItem(move, `item_${serial}`);
  const head = { id: `resp_${serial}`, object: "response", created_at: 0, model };
  const body = { ...head, status: "completed", output: [item], usage };
  const place = { item_id: item.id, output_index: 0, content_index: 0 };
  const events = [
    { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
    { type: "response.output_item.added", output_index: 0, item: { ...item, ...empty } },
    ...opening.map((event) => ({ ...event, ...place })),
    ...halves(textOf(move)).map((delta) => ({ type: `response.${stream}.delta`, ...place, delta })),
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: body },
  ];
  return { body, events: events.map((event, sequence_number) => ({ ...event, sequence_number })) };
}

export function messagesReply(model: string, move: Move, used: Usage, serial: number): Reply {
  const usage = {
    input_tokens: used.input,
    cache_read_input_tokens: used.cacheRead,
    cache_creation_input_tokens: used.cacheWrite,
    output_tokens: used.output,
  };
  const isText = move.kind === "text";
  const block = isText
    ? { type: "text", text: move.text }
    : { type: "tool_use", id: move.id, name: move.name, input: move.input };
  const empty = isText ? { text: "" } : { input: {} };
  const deltas = halves(textOf(move)).map((half) =>
    isText ? { type: "text_delta", text: half } : { type: "input_json_delta", partial_json: half },
  );
  const head = { id: `msg_${serial}`, type: "message", role: "assistant", model };
  const stop = { stop_reason: isText ? "end_turn" : "tool_use", stop_sequence: null };
  const start = { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return {
    body: { ...head, content: [block], ...stop, usage },
    events: [
      { type: "message_start", message: start },
      { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
      ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: stop, usage: { output_tokens: used.output } },
      { type: "message_stop" },
    ],
  };
}

export function geminiReply(model: string, move: Move, used: Usage): Reply {
  const { prompt, total_tokens } = openaiCounts(used);
  const usageMetadata = {
    promptTokenCount: prompt,
    cachedContentTokenCount: used.cacheRead,
    candidatesTokenCount: used.output,
    totalTokenCount: total_tokens,
  };
  const chunk = (parts: object[], finishReason?: string) => ({
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason }],
    modelVersion: model,
    ...(finishReason && { usageMetadata }),
  });
  if (move.kind !== "text") {
    const body = chunk([{ functionCall: { name: move.name, args: move.input } }], "STOP");
    return { body, events: [body] };
  }
  const [first, last] = halves(move.text).map((text) => [{ text }]);
  return {
    body: chunk([{ text: move.text }], "STOP"),
    events: [chunk(first), chunk(last, "STOP")],
  };
}

/** Frames events, naming those that have a `type`, as Responses and Messages do. */
export function sse(...events: (object | string)[]): string {
  const frames = events.map((event) => {
    if (typeof event === "string") return `data: ${event}\n\n`;
    return `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  });
  return frames.join("");
}
