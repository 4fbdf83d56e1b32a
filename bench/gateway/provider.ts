import { EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { serveParent } from "./child-server.js";
import { clock, held, modelName, providerKey, quickPieces, usage } from "./script.js";

// A provider of chat completions. It reports the most held streams that were open at one moment
// since it was last asked.

type Asked = {
  messages: { content: string }[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
};

const head = { id: "chatcmpl-scripted", created: 0, model: modelName };
const gate = new EventEmitter().setMaxListeners(0);
let [open, mostOpen] = [0, 0];

function event(fields: object): string {
  return `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...fields })}\n\n`;
}

function delta(fields: object, finish_reason: "stop" | null = null): string {
  return event({ choices: [{ index: 0, delta: fields, finish_reason }] });
}

async function sendHeld(name: string, response: ServerResponse): Promise<void> {
  mostOpen = Math.max(mostOpen, ++open);
  if (open === held.streams) gate.emit("full");
  else await Promise.race([once(gate, "full"), setTimeout(held.waitMs)]);
  await setTimeout(Math.random() * held.everyMs);
  for (let index = 0; index < held.events; index++) {
    response.write(delta({ content: `${name} ${index} ${clock()}` }));
    await setTimeout(held.everyMs);
  }
  open--;
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const asked = (await json(request)) as Asked;
  if (request.headers.authorization !== `Bearer ${providerKey}`) {
    return void response.writeHead(401).end();
  }
  if (!asked.stream) {
    const message = { role: "assistant", content: quickPieces.join("") };
    const choices = [{ index: 0, message, finish_reason: "stop" }];
    response.setHeader("content-type", "application/json");
    return void response.end(
      JSON.stringify({ ...head, object: "chat.completion", choices, usage }),
    );
  }
  response.setHeader("content-type", "text/event-stream");
  response.write(delta({ role: "assistant", content: "" }));
  const said = asked.messages.at(-1)?.content ?? "";
  if (said.startsWith(held.prefix)) await sendHeld(said, response);
  else for (const content of quickPieces) response.write(delta({ content }));
  response.write(delta({}, "stop"));
  if (asked.stream_options?.include_usage) response.write(event({ choices: [], usage }));
  response.end("data: [DONE]\n\n");
}

await serveParent(answer, () => {
  const most = mostOpen;
  mostOpen = open;
  return most;
});
