import { type IncomingMessage, request } from "node:http";
import type { Duplex } from "node:stream";
import { BotFault } from "./bot-fault.js";
import type { Countdown } from "./countdown.js";

export const mostReplyBytes = 50_000;

const excerpt = (text: string): string => JSON.stringify(text.slice(0, 200));

async function bodyOf(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > mostReplyBytes) {
      throw new BotFault("bad-reply", `the bot's answer was over ${mostReplyBytes} bytes`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function replyIn(status: number | undefined, body: string): string {
  if (status !== 200)
    throw new BotFault("bad-reply", `the bot answered ${status}: ${excerpt(body)}`);
  let reply: unknown;
  try {
    reply = (JSON.parse(body) as { reply?: unknown } | null)?.reply;
  } catch {
    throw new BotFault("bad-reply", `the bot's answer was not JSON: ${excerpt(body)}`);
  }
  if (typeof reply === "string") return reply;
  throw new BotFault("bad-reply", `the bot's answer had no "reply" text: ${excerpt(body)}`);
}

/** One `POST /turn` over a connection to the bot, which is then closed. */
export async function postTurn(
  connection: Duplex,
  turn: { port: number; body: object; limit: Countdown },
): Promise<string> {
  const { signal, seconds } = turn.limit;
  const payload = JSON.stringify(turn.body);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = {
        host: `127.0.0.1:${turn.port}`,
        "content-type": "application/json",
        "content-length": Buffer.byteLength(payload),
      };
      request({
        method: "POST",
        path: "/turn",
        headers,
        signal,
        createConnection: () => connection,
      })
        .on("response", resolve)
        .on("error", reject)
        // Emitted alone when a bot answers by switching protocols.
        .on("close", () => reject(new Error("the connection was closed")))
        .end(payload);
    });
    return replyIn(response.statusCode, await bodyOf(response));
  } catch (error) {
    if (error instanceof BotFault) throw error;
    if (signal.aborted) throw new BotFault("timed-out", `the bot did not answer in ${seconds} s`);
    const { code, message } = error as NodeJS.ErrnoException;
    if (code?.startsWith("HPE_")) throw new BotFault("bad-reply", `the bot's answer was not HTTP`);
    throw new BotFault("crashed", `the bot hung up without answering (${message})`);
  } finally {
    connection.destroy();
  }
}
