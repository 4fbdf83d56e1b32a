import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type Response } from "express";
import { expect, onTestFinished } from "vitest";
import { createGateway } from "../../gateway/gateway.js";
import type { Grant, MenuEntry, ModelCall, Traffic } from "../../gateway/gateway-types.js";
import type { Limits } from "../../gateway/limits.js";
import { type ConfiguredPrices, resolveProviders } from "../../gateway/providers.js";

export const key = "sk-proj-Zq7Lm2Vx9Rt4Bn6Kd8Wc";

export const menu: MenuEntry[] = [
  { model: "openai/gpt-4o", input: 2, output: 10 },
  { model: "anthropic/claude-3-7-sonnet-20250219", input: 4, output: 20 },
];

export const chat = { model: "gpt-4o", messages: [{ role: "user" as const, content: "Hi" }] };
export const responses = { model: "gpt-4o", input: "Hi" };
export const messages = { ...chat, model: "claude-3-7-sonnet-20250219", max_tokens: 100 };

export const generate = { contents: [{ role: "user", parts: [{ text: "Hi" }] }] };

export const claude = { builder: `anthropic/${messages.model}` };
export const flash = { builder: "gemini/gemini-2.5-flash" };
export const flashPath = "/v1beta/models/gemini-2.5-flash";

/** For each protocol: a builder that speaks it, and a request for a stream. */
export const streamed = {
  "openai-chat": {
    builder: "openai/gpt-4o",
    path: "/chat/completions",
    body: { ...chat, stream: true, stream_options: { include_usage: true } },
  },
  "openai-responses": {
    builder: "openai/gpt-4o",
    path: "/responses",
    body: { ...responses, stream: true },
  },
  "anthropic-messages": { ...claude, path: "/messages", body: { ...messages, stream: true } },
  gemini: { ...flash, path: `${flashPath}:streamGenerateContent?alt=sse`, body: generate },
};

export const completion = {
  choices: [{ index: 0, message: { role: "assistant", content: "Hello" }, finish_reason: "stop" }],
  usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
};

export async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export type Options = Pick<Grant, "caps"> & {
  menu?: MenuEntry[];
  builder?: string;
  limits?: Partial<Limits>;
  prices?: ConfiguredPrices;
  /** Of the provider `local`. */
  concurrency?: number;
  key?: string;
};

/** A gateway and one pass. Every provider is at `origin`. */
export async function gatewayTo(origin: string, options: Options = {}) {
  const { concurrency, prices, caps } = options;
  const local = { protocol: "openai", base_url: `${origin}/v1`, key_variable: "KEY" } as const;
  const keyVariables = ["KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"];
  const env = {
    ...Object.fromEntries(keyVariables.map((name) => [name, options.key ?? key])),
    OPENAI_BASE_URL: `${origin}/v1`,
    ANTHROPIC_BASE_URL: origin,
    GOOGLE_GEMINI_BASE_URL: origin,
  };
  const configured = { local: { ...local, concurrency }, openrouter: local };
  const waits: number[] = [];
  const wait = async (ms: number) => void waits.push(ms);
  const gateway = createGateway(resolveProviders(configured, env, prices), {
    wait,
    ...options.limits,
  });
  const url = `${await listen(express().use("/models", gateway.handler))}/models`;

  const calls: ModelCall[] = [];
  const traffic: (Traffic | undefined)[] = [];
  const holdUps: { since: number; until?: number }[] = [];
  const reports: Pick<Grant, "caps" | "onCall" | "onHeldUp"> = {
    caps,
    onCall(call, words) {
      calls.push(call);
      traffic.push(words);
    },
    onHeldUp(since) {
      const holdUp: (typeof holdUps)[number] = { since };
      holdUps.push(holdUp);
      return () => {
        holdUp.until = performance.now();
      };
    },
  };
  const grant = () =>
    gateway.grant(
      options.builder
        ? { seat: "builder", model: options.builder, ...reports }
        : { seat: "bot", menu: options.menu ?? menu, ...reports },
    );
  const pass = grant();
  const post = (path: string, body: object | string, init: RequestInit = {}) =>
    fetch(url + (path.startsWith("/v1beta") ? path : `/v1${path}`), {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      ...init,
      headers: { authorization: `Bearer ${pass.token}`, ...init.headers },
    });
  /** With a new pass of its own, which reports to the same lists. */
  const postAsAnother = (path: string, body: object) =>
    post(path, body, { headers: { authorization: `Bearer ${grant().token}` } });
  return { gateway, url, pass, calls, traffic, holdUps, waits, post, postAsAnother };
}

/** The same, in front of a provider that does what the test says on each attempt. */
export async function rig(
  answer: (response: Response, attempt: number) => unknown = (to) => to.json(completion),
  options: Options = {},
) {
  const received: { url: string; headers: IncomingHttpHeaders; body: unknown }[] = [];
  const provider = express().use(express.json(), ({ url, headers, body }, response) => {
    received.push({ url, headers, body });
    answer(response, received.length);
  });
  return { received, ...(await gatewayTo(await listen(provider), options)) };
}

export const dollars = (amount: number) => expect.closeTo(amount, 9);

export function streaming(response: Response): Response {
  return response.type("text/event-stream");
}

export function delta(content: string, finish_reason: string | null = null) {
  return { choices: [{ index: 0, delta: { content }, finish_reason }] };
}

/** A promise that the test settles, to put events in order without a clock. */
export function signal<T = void>() {
  let fire: (value: T) => void = () => undefined;
  const fired = new Promise<T>((resolve) => {
    fire = resolve;
  });
  return { fire, fired };
}
