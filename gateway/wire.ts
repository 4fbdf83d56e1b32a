import type { ProviderError } from "./failure.js";
import type { Protocol, ToolCall, Usage } from "./gateway-types.js";

export type Body = Record<string, unknown>;
export type ServerEvent = { event?: string; id?: string; data: string };
/** An error of the gateway's own making. */
export type Problem = { status: number; code: string; message: string };

/** What has been learnt of one answer so far. */
export type Answer = {
  usage?: Usage;
  /** The part of `usage.cacheWrite` that is kept for an hour, which costs more. */
  hourCacheWrite?: number;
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
  /** Paths below `/v1`. A `free` one runs no model. */
  readonly endpoints: readonly { path: string; free?: boolean }[];
  /** The only headers of the caller's that go on to the provider. */
  readonly headers: readonly string[];
  /** The types of the tools in a request that are not known to run on the caller's side. */
  providerSideTools(request: Body): string[];
  /** For a protocol whose streams report usage only on request. */
  readonly usageOnRequest?: {
    ask(request: Body): Body;
    isUnasked(request: Body, event: unknown): boolean;
  };
  reader(): AnswerReader;
  errorBody(problem: Problem): Body;
  errorEvent(problem: Problem): ServerEvent;
}
