import { blamesAccount, saysOverflow } from "./blame.js";
import { errorIn, type ProviderError, providerError } from "./provider-error.js";
import { parseJson } from "./tolerant.js";
import { type Head, LimitReached } from "./upstream.js";

/** Why an attempt that went to a provider brought no whole answer. */
export type Failure = {
  /** `request`: the caller's doing. Of the provider's, only a `passing` one is worth a retry. */
  kind: "request" | "passing" | "lasting";
  reason: string;
  overflow?: boolean;
  /** A rate limit, which other calls to the model would run into as well. */
  throttled?: boolean;
  /** How long the provider asked us to wait. */
  waitMs?: number | undefined;
  /** A connection was made, and then lost. */
  cutOff?: boolean;
};

// Any other 404 means an unknown model or a wrong base URL.
const missingFromRequest = /^(Previous response with id|Item with id|No endpoints found that)/;

export function failureOfStatus({ status, headers }: Head, body: string): Failure {
  const parsed = parseJson(body);
  // Mistral does not wrap its errors, and a proxy may send plain text.
  const error = errorIn(parsed) ?? providerError.parse(parsed ?? body) ?? {};
  const said = status < 400 ? "a redirect, which is not followed" : (error.message ?? body);
  return { ...classify(status, error, headers), reason: `HTTP ${status}: ${said}` };
}

/** For an error inside an HTTP 200: in an event of any stream, or in a body from OpenRouter. */
export function failureInAnswer(error: ProviderError): Failure {
  const reason = `an error inside the answer: ${error.message ?? error.code ?? error.type}`;
  return { ...classify(statusMeant(error), error, {}), reason };
}

export function failureOfConnection(error: unknown): Failure {
  if (error instanceof LimitReached) return { kind: "lasting", reason: error.message };
  const { message, code } = providerError.parse(error) ?? {};
  const cutOff = code === "ECONNRESET";
  return { kind: "passing", reason: `the connection failed: ${message || code}`, cutOff };
}

function statusMeant({ code, type }: ProviderError): number {
  if (Number(code) >= 400 && Number(code) < 600) return Number(code);
  const name = `${code ?? type}`;
  if (name.startsWith("rate_limit")) return 429;
  return /^invalid_|image|_policy/.test(name) ? 400 : 500;
}

function classify(
  status: number,
  error: ProviderError,
  headers: Head["headers"],
): Omit<Failure, "reason"> {
  if (blamesAccount(error)) return { kind: "lasting" };
  if (status === 413 || saysOverflow(error)) return { kind: "request", overflow: true };
  const waitMs = askedWait(headers, error);
  const advice = headers["x-should-retry"];
  // OpenRouter's 402 names a wait when calls in flight have only reserved the credit.
  const mayPass = [408, 409, 429].includes(status) || status >= 500 || (status === 402 && waitMs);
  if (advice === "true" || (mayPass && advice !== "false")) {
    return { kind: "passing", throttled: status === 429, waitMs };
  }
  return { kind: mayPass || !blamesRequest(status, error) ? "lasting" : "request" };
}

function blamesRequest(status: number, { message = "", metadata }: ProviderError): boolean {
  if (status === 404) return missingFromRequest.test(message);
  if (status === 403) return metadata?.flagged_input !== undefined;
  return status >= 400 && ![401, 402, 405, 407].includes(status);
}

function askedWait(headers: Head["headers"], { details = [] }: ProviderError): number | undefined {
  const after = headers["retry-after"] || "none";
  const readings = [
    Number(headers["retry-after-ms"] || "none"),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
    ...details.map(({ retryDelay = "" }) => Number.parseFloat(retryDelay) * 1000),
  ];
  const ms = readings.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(ms, 0);
}
