import type { RequestListener } from "node:http";

export type Protocol = "openai-chat" | "openai-responses" | "anthropic-messages";

/** Four buckets that never overlap. `output` includes reasoning. */
export type Usage = { input: number; cacheRead: number; cacheWrite: number; output: number };

/** A model that bots may call, `provider/name`, with its frozen dollars per million tokens. */
export type MenuEntry = { model: string; input: number; output: number };

export type ModelCall = {
  /** `provider/name`; for a refused call, whatever was asked for. */
  model: string;
  protocol: Protocol;
  /** `rejected`: the provider blamed the request. `provider-fault`: it failed, retries included. */
  outcome: "answered" | "refused" | "rejected" | "provider-fault";
  /** Why, for every outcome but `answered`. Never holds a key. */
  reason?: string;
  usage: Usage;
  /** The provider reported no usage, so it was estimated from the text. */
  estimated: boolean;
  /** Dollars at the menu's prices, with no cache discount. Always 0 for a builder. */
  charged: number;
  /** Dollars at the provider's list prices, or null if those are unknown. */
  spent: number | null;
  /** The tools that the model asked its caller to run. `arguments` is the text that it sent. */
  toolCalls: { name: string; arguments: string }[];
};

export type Grant =
  | { seat: "builder"; model: string; onCall: (call: ModelCall) => void }
  | { seat: "bot"; menu: readonly MenuEntry[]; onCall: (call: ModelCall) => void };

export interface Pass {
  /** What the caller sends in place of a provider's key. */
  readonly token: string;
  /** Kills the token at once, and resolves when every call in flight has reached `onCall`. */
  revoke(): Promise<void>;
}

export interface Gateway {
  /** Serves `/v1/...`, relative to wherever it is mounted. */
  readonly handler: RequestListener;
  /** The entries whose provider has a key and speaks OpenAI's protocol. */
  reachable(menu: readonly MenuEntry[]): MenuEntry[];
  /** Throws an `InputError` that names the cause unless `model` can be called in `protocol`. */
  require(model: string, protocol: Protocol): void;
  grant(grant: Grant): Pass;
}
