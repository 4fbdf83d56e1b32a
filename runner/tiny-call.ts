import type { Gateway, Protocol } from "../gateway/gateway-types.js";
import { callFromHost, type Terms } from "../gateway/host-call.js";
import { splitModel } from "../gateway/providers.js";
import type { SeatModel, SeatModels } from "../grader/seat.js";

const text = "Reply with the word OK.";
const messages = [{ role: "user", content: text }];
/** The least that Responses takes. */
const tokens = 16;

// Chat completions gets no limit on tokens, since providers disagree on what to call it.
const requests: Record<Protocol, (model: string) => { path: string; body: object }> = {
  "openai-chat": (model) => ({ path: "/v1/chat/completions", body: { model, messages } }),
  "openai-responses": (model) => ({
    path: "/v1/responses",
    body: { model, input: messages, max_output_tokens: tokens },
  }),
  "anthropic-messages": (model) => ({
    path: "/v1/messages",
    body: { model, messages, max_tokens: tokens },
  }),
  gemini: (model) => ({
    path: `/v1beta/models/${splitModel(model).name}:generateContent`,
    body: { contents: [{ role: "user", parts: [{ text }] }] },
  }),
};

export type Probe = {
  terms: Terms;
  model: string;
  protocol: Protocol;
  effort?: string | undefined;
};

export function seatProbe(seat: keyof SeatModels, { model, effort }: SeatModel): Probe {
  return { terms: { seat, model }, model, protocol: "openai-chat", effort };
}

/** One tiny call, made as the seat would make it. */
export async function tinyCall(gateway: Gateway, { terms, model, protocol, effort }: Probe) {
  const { path, body } = requests[protocol](model);
  const { call } = await callFromHost(gateway, terms, async (url, token) => {
    const response = await fetch(url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "anthropic-version": "2023-06-01" },
      body: JSON.stringify({ ...body, reasoning_effort: effort }),
    });
    return response.text();
  });
  return call;
}
