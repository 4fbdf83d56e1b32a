import { type Failure, failureOfConnection, failureOfStatus } from "./failure.js";
import type { Limits } from "./limits.js";

export type Outgoing = { url: string; headers: Record<string, string>; body: string };

type Head = { status: number; headers: Headers };
/** A stream is handed over at its first bytes. Anything else has been read whole. */
export type Reply =
  | (Head & { stream: AsyncIterable<string> })
  | (Head & { body: string; failure?: Failure })
  | { failure: Failure };

/** Hitting a limit is never retried: the provider may still be working, and billing. */
class LimitReached extends Error {}

/** Calls a provider, and retries what may pass. Never rejects, and never outlasts the limits. */
export async function callProvider(outgoing: Outgoing, limits: Limits): Promise<Reply> {
  const deadline = Date.now() + limits.callMs;
  for (let retry = 0; ; retry++) {
    const reply = await attempt(outgoing, limits, deadline).catch((error: unknown): Reply => {
      const failure = failureOfConnection(error);
      return { failure: error instanceof LimitReached ? { ...failure, kind: "lasting" } : failure };
    });
    if ("stream" in reply || reply.failure?.kind !== "passing") return reply;
    // The jitter keeps conversations that were throttled together from coming back together.
    const backoff = 1000 * 2 ** retry * (1 + Math.random() / 4);
    const waitMs = ("headers" in reply ? askedWait(reply.headers) : undefined) ?? backoff;
    const tooLong = waitMs > limits.longestWaitMs || Date.now() + waitMs > deadline;
    if (retry === limits.retries || tooLong) return reply;
    await limits.wait(waitMs);
  }
}

function askedWait(headers: Headers): number | undefined {
  const after = headers.get("retry-after") || "none";
  const readings = [
    Number(headers.get("retry-after-ms") || "none"),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const ms = readings.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(ms, 0);
}

async function attempt(outgoing: Outgoing, limits: Limits, deadline: number): Promise<Reply> {
  const abort = new AbortController();
  const inTime = async <T>(step: Promise<T>): Promise<T> => {
    const left = deadline - Date.now();
    const reason =
      left < limits.silenceMs
        ? `the answer took more than ${limits.callMs / 1000} s`
        : `nothing came for ${limits.silenceMs / 1000} s`;
    const stop = () => abort.abort(new LimitReached(reason));
    if (left <= 0) stop();
    const timer = setTimeout(stop, Math.max(Math.min(left, limits.silenceMs), 0));
    return step.finally(() => clearTimeout(timer));
  };

  const { url, ...request } = outgoing;
  // A redirect would take the key to wherever it points.
  const sent = fetch(url, { ...request, method: "POST", redirect: "manual", signal: abort.signal });
  const response = await inTime(sent);
  const { status, headers } = response;

  async function* read(): AsyncGenerator<string> {
    const reader = response.body?.getReader();
    const decoder = new TextDecoder();
    for (let bytes = 0; reader; ) {
      const chunk = await inTime(reader.read());
      if (chunk.done) return;
      bytes += chunk.value.length;
      if (bytes > limits.answerBytes) {
        abort.abort();
        throw new LimitReached(`the answer is over ${limits.answerBytes} bytes`);
      }
      yield decoder.decode(chunk.value, { stream: true });
    }
  }

  const chunks = read();
  if (response.ok && headers.get("content-type")?.includes("text/event-stream")) {
    // Until there is something to send on, a lost connection can still be retried.
    const first = await chunks.next();
    if (first.done) throw new Error("the stream was empty");
    return { status, headers, stream: prepend(first.value, chunks) };
  }
  let body = "";
  for await (const chunk of chunks) body += chunk;
  return {
    status,
    headers,
    body,
    failure: response.ok ? undefined : failureOfStatus(status, body),
  };
}

async function* prepend(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}
