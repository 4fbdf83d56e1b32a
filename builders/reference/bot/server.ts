import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import type { TurnRequest } from "../../../grader/play.js";
import { Dialogue, type Mind } from "./dialogue.js";
import { httpTransport } from "./http-transport.js";
import type { Knowledge } from "./knowledge.js";
import type { Models } from "./listen-by-model.js";

type Body = TurnRequest & {
  conversation_id: string;
  api: { base_url: string; token: string };
  models: Models;
};

export function serve(procedures: Mind["procedures"]): void {
  const knowledge = JSON.parse(readFileSync("knowledge.json", "utf8")) as Knowledge;
  const dialogues = new Map<string, Dialogue>();
  createServer(async (request, response) => {
    const body = (await json(request)) as Body;
    const dialogue =
      dialogues.get(body.conversation_id) ??
      new Dialogue({ knowledge, procedures }, httpTransport(body.api, knowledge), body.models);
    dialogues.set(body.conversation_id, dialogue);
    const reply = await dialogue.turn(body);
    response.setHeader("content-type", "application/json").end(JSON.stringify({ reply }));
  }).listen(Number(process.env.PORT), "127.0.0.1");
}
