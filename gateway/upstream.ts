import type { Limits } from "./limits.js";
import type { Outgoing } from "./outgoing.js";

export type Head = { status: number; headers: Headers };
export type Reply = Head & { chunks: AsyncIterable<string> };

/** Hitting a limit is never retried: the provider may still be working, and billing. */
export class LimitReached extends Error {}

/** Sends one request. Neither this nor reading the reply outlasts the limits. */
export async function post({ url, ...request }: Outgoing, limits: Limits): Promise<Reply> {
  const deadline = Date.now() + limits.attemptMs;
  const abort = new AbortController();
  const inTime = async <T>(step: Promise<T>): Promise<T> => {
    const left = deadline - Date.now();
    const stop = () => {
      const reason =
        left < limits.silenceMs
          ? `the answer took more than ${limits.attemptMs / 1000} s`
          : `nothing came for ${limits.silenceMs / 1000} s`;
      abort.abort(new LimitReached(reason));
    };
    if (left <= 0) stop();
    const timer = setTimeout(stop, Math.max(Math.min(left, limits.silenceMs), 0));
    return step.finally(() => clearTimeout(timer));
  };

  // A redirect would take the key to wherever it points.
  const sent = fetch(url, { ...request, method: "POST", redirect: "manual", signal: abort.signal });
  const { status, headers, body } = await inTime(sent);

  async function* read(): AsyncGenerator<string> {
    const reader = body?.getReader();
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
  return { status, headers, chunks: read() };
}
