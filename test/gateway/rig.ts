import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type Response } from "express";
import { onTestFinished } from "vitest";
import { createGateway } from "../../gateway/gateway.js";
import type { MenuEntry, ModelCall } from "../../gateway/gateway-types.js";
import type { Limits } from "../../gateway/limits.js";
import { resolveProviders } from "../../gateway/providers.js";

export const key = "sk-proj-Zq7Lm2Vx9Rt4Bn6Kd8Wc";

export const menu: MenuEntry[] = [
  { model: "openai/gpt-4o", input: 2, output: 10 },
  { model: "anthropic/claude-3-7-sonnet-20250219", input: 4, output: 20 },
];

export const chat = { model: "gpt-4o", messages: [{ role: "user" as const, content: "Hi" }] };
export const responses = { model: "gpt-4o", input: "Hi" };
export const messages = { ...chat, model: "claude-3-7-sonnet-20250219", max_tokens: 100 };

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

type Options = { menu?: MenuEntry[]; builder?: string; limits?: Partial<Limits> };

/** A gateway and one pass. Every provider that has a key is at `origin`. */
export async function gatewayTo(origin: string, options: Options = {}) {
  const providers = resolveProviders(
    { local: { protocol: "openai", base_url: `${origin}/v1`, key_variable: "OPENAI_API_KEY" } },
    {
      OPENAI_API_KEY: key,
      OPENAI_BASE_URL: `${origin}/v1`,
      ANTHROPIC_API_KEY: key,
      ANTHROPIC_BASE_URL: origin,
    },
  );
  const waits: number[] = [];
  const wait = async (ms: number) => void waits.push(ms);
  const gateway = createGateway(providers, { wait, ...options.limits });
  const url = `${await listen(express().use("/models", gateway.handler))}/models`;
  const calls: ModelCall[] = [];
  const onCall = (call: ModelCall) => calls.push(call);
  const pass = gateway.grant(
    options.builder
      ? { seat: "builder", model: options.builder, onCall }
      : { seat: "bot", menu: options.menu ?? menu, onCall },
  );
  const post = (path: string, body: object | string, init: RequestInit = {}) =>
    fetch(`${url}/v1${path}`, {
      method: "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      ...init,
      headers: { authorization: `Bearer ${pass.token}`, ...init.headers },
    });
  return { gateway, url, pass, calls, waits, post };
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
