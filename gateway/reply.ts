import type { Response } from "express";
import type { Attempt } from "./attempt.js";
import type { Call } from "./call.js";
import { redact, redactBody } from "./redact.js";
import { frame } from "./server-events.js";
import type { Head } from "./upstream.js";
import type { Problem, Wire } from "./wire.js";

const replyHeaders = ["content-type", "request-id", "x-request-id"];

/** Ends a reply with an error of the gateway's own: as events, if a stream is already open. */
export function fail(response: Response, wire: Wire, problem: Problem): void {
  if (response.headersSent) {
    response.end(wire.errorEvents(problem).map(frame).join(""));
    return;
  }
  if (!problem.mayPass) response.set("x-should-retry", "false");
  response.status(problem.status).type("json").json(wire.errorBody(problem));
}

// No back-pressure, or a caller that stops reading would stall the meter.
export function writeStream(text: string, head: Head, call: Call): void {
  if (text === "" || call.response.destroyed) return;
  if (!call.response.headersSent) copyHead(head, call);
  call.response.write(text);
}

/** Gives the caller what is left to give of a call's last attempt. */
export function finishReply(last: Attempt, reason: string, call: Call): void {
  const { failure, head, body, relayed } = last;
  const { response, wire, route } = call;
  const isRejected = failure?.kind === "request";
  if (head && relayed) {
    writeStream(relayed.heldBack, head, call);
    if (!failure || relayed.toldOfFailure) return void response.end();
  } else if (head && body !== undefined && !response.headersSent) {
    if (!failure) return void copyHead(head, call).end(body);
    if (isRejected) {
      // Overflow also comes as a 200, a 429 or a 500, which a caller would misread or retry.
      const status = [403, 404, 413, 422].includes(head.status) ? head.status : 400;
      // Agents read the provider's own words, to tell context overflow from other errors.
      copyHead({ status, headers: head.headers }, call).end(redactBody(body, route.provider.key()));
      return;
    }
  }
  const message = reason || "the provider did not stream its answer";
  const code = failure?.overflow ? "context_length_exceeded" : "invalid_request";
  // Not the provider's status: its 401 would tell the caller that the caller's token is bad.
  const fault = { status: 502, code: "provider_fault", mayPass: failure?.kind === "passing" };
  fail(response, wire, { ...(isRejected ? { status: 400, code } : fault), message });
}

function copyHead({ status, headers }: Head, { response, route }: Call): Response {
  for (const name of replyHeaders) {
    const value = headers[name];
    if (typeof value === "string") response.setHeader(name, redact(value, route.provider.key()));
  }
  return response.status(status);
}
