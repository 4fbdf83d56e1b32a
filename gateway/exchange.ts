import type { Request, Response } from "express";
import type { Admitted } from "./admission.js";
import { type Failure, failureInAnswer } from "./failure.js";
import type { Grant } from "./gateway-types.js";
import type { Limits } from "./limits.js";
import { meter } from "./meter.js";
import { redact, redactBody } from "./redact.js";
import { frame, relayStream } from "./relay-stream.js";
import { parseJson } from "./tolerant.js";
import { callProvider, type Outgoing, type Reply } from "./upstream.js";
import type { AnswerReader, Problem, Wire } from "./wire.js";

export type Exchange = Admitted & {
  wire: Wire;
  endpoint: Wire["endpoints"][number];
  request: Request;
  response: Response;
  onCall: Grant["onCall"];
};

const replyHeaders = ["content-type", "request-id", "x-request-id"];

/** Takes one admitted request to its provider, and the answer back through the meter. */
export async function exchange(call: Exchange, limits: Limits): Promise<void> {
  const { wire, route, response, endpoint } = call;
  const key = route.provider.key();
  const outgoing = outgoingOf(call);
  const reply = await callProvider(outgoing, limits);
  const reader = wire.reader();
  const failure = await readReply(reply, reader, call);
  const reason = failure && redact(`${route.provider.name}: ${failure.reason}`, key).slice(0, 500);

  if (!endpoint.free) {
    const blamed = failure?.kind === "request" ? "rejected" : "provider-fault";
    call.onCall(
      {
        model: route.model,
        protocol: wire.protocol,
        ...(failure ? { outcome: blamed, reason } : { outcome: "answered" }),
        ...(await meter(reader.answer, outgoing.body, route)),
      },
      { request: call.asked, text: reader.answer.text, reasoning: reader.answer.reasoning },
    );
  }

  // Not the provider's status: its 401 would tell the caller that the caller's token is bad.
  const fault: Problem = { status: 502, code: "provider_fault", message: reason ?? "" };
  if ("stream" in reply) {
    const untold = failure && !reader.answer.error;
    response.end(untold ? frame(wire.errorEvent(fault)) : undefined);
  } else if ("body" in reply && (!failure || failure.kind === "request")) {
    // Agents read the provider's own words, to tell context overflow from other errors.
    writeHead(reply, call).end(failure ? redactBody(reply.body, key) : reply.body);
  } else {
    if (failure?.kind === "lasting") response.set("x-should-retry", "false");
    response.status(fault.status).json(wire.errorBody(fault));
  }
}

async function readReply(
  reply: Reply,
  reader: AnswerReader,
  call: Exchange,
): Promise<Failure | undefined> {
  const { wire, route, asked, response, endpoint } = call;
  if ("stream" in reply) {
    writeHead(reply, call);
    return relayStream(reply.stream, {
      reader,
      key: route.provider.key(),
      withhold: (event) => wire.usageOnRequest?.isUnasked(asked, event) ?? false,
      // No back-pressure, or a caller that stops reading would stall the meter.
      send: (text) => response.destroyed || response.write(text),
    });
  }
  if (!("body" in reply)) return reply.failure;
  // Chat completions is all that a menu promises. Trying another endpoint is the bot's own risk.
  const triedItsLuck = route.prices && wire.protocol !== "openai-chat" && reply.status === 404;
  if (reply.failure) return triedItsLuck ? { ...reply.failure, kind: "request" } : reply.failure;
  reader.readBody(parseJson(reply.body));
  if (reader.answer.error) return failureInAnswer(reader.answer.error);
  if (reader.answer.ended || endpoint.free) return undefined;
  return { kind: "passing", reason: `the reply is not an answer in ${wire.protocol}` };
}

function outgoingOf({ wire, endpoint, route: { provider }, request, sent }: Exchange): Outgoing {
  const headers: Record<string, string> = { "content-type": "application/json" };
  for (const name of wire.headers) {
    const value = request.get(name);
    if (value !== undefined) headers[name] = value;
  }
  const isMessages = wire.protocol === "anthropic-messages";
  if (isMessages && provider.family === "anthropic") headers["x-api-key"] = provider.key();
  else headers.authorization = `Bearer ${provider.key()}`;
  const query = isMessages && request.query.beta === "true" ? "?beta=true" : "";
  return { url: provider.apiUrl + endpoint.path + query, headers, body: sent };
}

function writeHead(reply: { status: number; headers: Headers }, { response, route }: Exchange) {
  for (const name of replyHeaders) {
    const value = reply.headers.get(name);
    if (value !== null) response.setHeader(name, redact(value, route.provider.key()));
  }
  return response.status(reply.status);
}
