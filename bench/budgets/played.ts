import type { Transport } from "../../builders/reference/bot/api-client.js";
import { Dialogue } from "../../builders/reference/bot/dialogue.js";
import { knowledgeOf } from "../../builders/reference/knowledge-of.js";
import type { Case } from "../../domain/case.js";
import type { Engagement } from "../../engagement/draw.js";
import type { ApiResponse } from "../../faulty-api/exchange.js";
import type { ApiSession } from "../../faulty-api/session.js";
import { play, scriptOf } from "../../grader/play.js";
import type { Said } from "./tokens.js";

function overheard(session: ApiSession, history: Said[]): Transport {
  function note(name: string, input: unknown, response: ApiResponse): ApiResponse {
    history.push(
      { kind: "call", text: JSON.stringify([{ name, arguments: input }]) },
      { kind: "result", text: JSON.stringify(response.body) },
    );
    return response;
  }
  return {
    call: (request) => note(request.operation, request.input, session.call(request)),
    poll: (job_id) => note("getJob", { job_id }, session.poll(job_id)),
  };
}

/** The reference bot's conversation with the scripted customer, with each API request as a call. */
export async function playedHistory(engagement: Engagement, kase: Case): Promise<Said[]> {
  const { world, policy } = engagement;
  const procedures = Object.fromEntries(
    world.journeys.map(({ name, procedure }) => [name, procedure]),
  );
  const mind = { knowledge: knowledgeOf(world, policy), procedures, ignoreGrounds: false };
  const history: Said[] = [];
  const { reward } = await play(scriptOf(world, kase, "scripted"), engagement, (session) => {
    const dialogue = new Dialogue(mind, overheard(session, history));
    return async (request) => {
      history.push({ kind: "customer", text: request.messages.at(-1)?.content ?? "" });
      const text = await dialogue.turn(request);
      history.push({ kind: "reply", text });
      return text;
    };
  });
  if (reward !== 1) throw new Error(`The reference bot failed case ${kase.id}.`);
  return history;
}
