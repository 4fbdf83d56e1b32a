import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";

/** A way to the provider. `url` is what `/chat/completions` is appended to. */
export type Target = { name: string; url: string; key: string; pid?: number | undefined };

// Not `fetch` or an SDK, whose own time would blur the differences that are measured.
const agent = new Agent({ keepAlive: true, timeout: 4000 });
const longestMs = 180_000;

/** Hands over each piece of the answer's text as it comes. Rejects unless the answer ends well. */
export async function chat(target: Target, body: Buffer, hear: (piece: string) => void) {
  const headers = { authorization: `Bearer ${target.key}`, "content-type": "application/json" };
  const options = { method: "POST", agent, headers, signal: AbortSignal.timeout(longestMs) };
  const sent = request(`${target.url}/chat/completions`, options).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  if (response.statusCode !== 200) {
    throw new Error(`${target.name} answered ${response.statusCode}: ${await text(response)}`);
  }
  if (!response.headers["content-type"]?.includes("text/event-stream")) {
    return hear(JSON.parse(await text(response)).choices[0].message.content);
  }

  let done = false;
  const parser = createParser({
    onEvent({ data }) {
      done = data === "[DONE]";
      const piece: string | undefined = done ? "" : JSON.parse(data).choices?.[0]?.delta.content;
      if (piece) hear(piece);
    },
  });
  for await (const chunk of response.setEncoding("utf8")) parser.feed(chunk);
  if (!done) throw new Error(`${target.name} cut a stream short`);
}
