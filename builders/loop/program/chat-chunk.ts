import { z } from "zod";
import { count, listOf, maybe, text } from "../../../gateway/tolerant.js";

/** Where Gemini puts a thought signature. */
const extra = maybe(z.record(z.string(), z.unknown()));

// Mistral's reasoning models send a list of parts.
const parts = listOf(z.object({ type: z.literal("text"), text: z.string() }));
const content = z.union([z.string(), parts.transform((all) => all.map((p) => p.text).join(""))]);

const callPiece = z.object({
  index: count,
  id: text,
  function: maybe(z.object({ name: text, arguments: text })),
  extra_content: extra,
});

const reasoningPiece = z.looseObject({
  type: text,
  index: count,
  text,
  summary: text,
  signature: text,
});

const delta = z.object({
  content: maybe(content),
  reasoning: text,
  reasoning_content: text,
  reasoning_details: listOf(reasoningPiece),
  tool_calls: listOf(callPiece),
  extra_content: extra,
});

/** One event of a chat completion's stream, with what each provider adds to it. */
export const chunkSchema = z.object({
  choices: listOf(z.object({ delta: maybe(delta), finish_reason: text })),
});

export type CallPiece = z.output<typeof callPiece>;
export type ReasoningPiece = z.output<typeof reasoningPiece>;
