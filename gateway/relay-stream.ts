import { createParser } from "eventsource-parser";
import { type Failure, failureInAnswer, failureOfConnection } from "./failure.js";
import { redactBody } from "./redact.js";
import { parseJson } from "./tolerant.js";
import type { AnswerReader, ServerEvent } from "./wire.js";

export type StreamRelay = {
  reader: AnswerReader;
  key: string;
  withhold(event: unknown): boolean;
  send(text: string): void;
};

/** Sends each event on as it comes, and reads it on the way. */
export async function relayStream(
  stream: AsyncIterable<string>,
  { reader, key, withhold, send }: StreamRelay,
): Promise<Failure | undefined> {
  const { answer } = reader;
  let drained = false;
  const parser = createParser({
    // Comments keep a caller's idle timer from firing while a model thinks.
    onComment: (comment) => send(`: ${redactBody(comment, key)}\n\n`),
    onEvent(event) {
      const data = parseJson(event.data) ?? event.data;
      const halfAnEvent = drained && typeof data === "string" && data !== "[DONE]";
      if (halfAnEvent) return;
      reader.readEvent(data);
      if (event.event === "error") answer.error ??= { message: event.data };
      if (withhold(data)) return;
      send(frame(answer.error ? { ...event, data: redactBody(event.data, key) } : event));
    },
  });

  let cutShort: Failure = { kind: "passing", reason: "the stream ended before the answer did" };
  try {
    // Keep reading after the caller hangs up: the provider bills it all, and usage arrives last.
    for await (const chunk of stream) parser.feed(chunk);
    // Some servers leave out the blank line after their last event.
    drained = true;
    parser.feed("\n\n");
  } catch (error) {
    cutShort = failureOfConnection(error);
  }
  if (answer.error) return failureInAnswer(answer.error);
  return answer.ended ? undefined : cutShort;
}

export function frame({ event, id, data }: ServerEvent): string {
  const lines = data.split("\n").map((line) => `data: ${line}`);
  if (id !== undefined) lines.unshift(`id: ${id}`);
  if (event !== undefined) lines.unshift(`event: ${event}`);
  return `${lines.join("\n")}\n\n`;
}
