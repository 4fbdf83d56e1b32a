import type { Protocol, ToolCall, Usage } from "./gateway-types.js";
import type { ProviderError } from "./provider-error.js";
import type { Removals } from "./sealing/removals.js";

export type Body = Record<string, unknown>;
export type ServerEvent = { event?: string; id?: string; data: string };
/** An error of the gateway's own making. Unless it `mayPass`, callers are told not to retry. */
export type Problem = { status: number; code: string; message: string; mayPass?: boolean };
/** A `free` one runs no model. */
export type Endpoint = { path: string; free?: boolean };

/** What has been learnt of one answer so far. */
export type Answer = {
  usage?: Usage;
  /** The part of `usage.cacheWrite` that is kept for an hour, which costs more. */
  hourCacheWrite?: number;
  /** Dollars, if the provider says what it bills. */
  cost?: number;
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  /** The provider said that the answer is whole. */
  ended: boolean;
  error?: ProviderError;
};

export interface AnswerReader {
  readonly answer: Answer;
  readEvent(data: unknown): void;
  readBody(body: unknown): void;
}

/** All that the gateway knows of one protocol. */
export interface Wire {
  readonly protocol: Protocol;
  /** What the paths of its endpoints begin with. */
  readonly root: string;
  readonly endpoints: readonly Endpoint[];
  /** The only headers of the caller's that go on to the provider. */
  readonly headers: readonly string[];
  /** A copy for `model` with nothing left that runs at the provider. It may throw `Forbidden`. */
  seal(request: Body, model: string, removals: Removals): Body;
  /** The most tokens that a sealed request lets the model write. */
  outputLimit(request: Body): number | undefined;
  /** For a protocol whose streams report usage only on request. */
  readonly usageOnRequest?: {
    ask(request: Body): Body;
    isUnasked(request: Body, event: unknown): boolean;
  };
  reader(): AnswerReader;
  errorBody(problem: Problem): Body;
  errorEvents(problem: Problem): ServerEvent[];
  /** Whether this protocol's clients take an event for a failure. */
  isErrorEvent(name: string | undefined, data: unknown): boolean;
}
