import { once } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type Request, type Response } from "express";
import { z } from "zod";
import type { Protocol, Usage } from "../../gateway/gateway-types.js";
import {
  chatReply,
  geminiReply,
  type Move,
  messagesReply,
  type Reply,
  responsesReply,
  sse,
} from "./scripted-model-replies.js";
import {
  chatShell,
  geminiShell,
  messagesShell,
  responsesShell,
  type Shell,
} from "./scripted-model-shells.js";

const bodySchema = z.looseObject({ model: z.string(), stream: z.boolean().nullish() });
const chatSchema = bodySchema.extend({
  messages: z.array(z.looseObject({ role: z.string(), content: z.unknown().optional() })),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
});

export type ChatRequest = z.infer<typeof chatSchema>;

export type Script = {
  key: string;
  /** What a coding agent is told to run, one a turn. Every new session starts from the first. */
  commands: readonly (string | ((outputsSoFar: string[]) => string))[];
  /** The text of a chat completion that offers no shell, or an HTTP status to fail with. */
  chat?: (request: ChatRequest) => string | number;
  /** Requests, counted from 1, that are turned down as too long for the model's context. */
  overflows?: readonly number[];
  /** Calls of other tools than the shell, by the number of the request that each answers. */
  toolCalls?: Record<number, { name: string; input: object }>;
  /** Reported for every answer. A bucket that is left out is 0. */
  usage?: Partial<Usage>;
};

export type ScriptedRequest = {
  protocol: Protocol;
  headers: IncomingHttpHeaders;
  /** For Gemini, `model` and `stream` are taken from the path. */
  body: z.infer<typeof bodySchema>;
};

export interface ScriptedModel extends AsyncDisposable {
  readonly env: Record<`${"OPENAI" | "ANTHROPIC"}_${"API_KEY" | "BASE_URL"}`, string>;
  /** The variables that make it the `gemini` provider too. */
  readonly geminiEnv: Record<"GEMINI_API_KEY" | "GOOGLE_GEMINI_BASE_URL", string>;
  /** Those that came with the right key. */
  readonly requests: ScriptedRequest[];
  /** What each command printed, in the latest session, without Codex's header. */
  readonly toolOutputs: string[];
  close(): Promise<void>;
}

const tooLong =
  "This endpoint's maximum context length is 262144 tokens. Please reduce the length.";

export const finalText = "That is all.";

export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const { key, commands, chat = () => finalText } = script;
  const counts = script.usage ?? { input: 1000, output: 100 };
  const usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0, ...counts };
  const requests: ScriptedRequest[] = [];
  const toolOutputs: string[] = [];

  // A request that offers no shell is one of an agent's side calls, such as for a title.
  function nextMove(shell: Shell | undefined): Move {
    const call = script.toolCalls?.[requests.length];
    if (call) return { kind: "function", id: `other_${requests.length}`, ...call };
    if (!shell) return { kind: "text", text: finalText };
    toolOutputs.splice(0, toolOutputs.length, ...shell.outputs);
    if (shell.waiting) return shell.waiting;
    const command = commands[shell.outputs.length];
    if (command === undefined) return { kind: "text", text: finalText };
    return shell.run(typeof command === "string" ? command : command(shell.outputs));
  }

  function serve(protocol: Protocol, answer: (body: ScriptedRequest["body"]) => Reply | number) {
    return ({ headers, params, body: json }: Request, response: Response) => {
      const sent = keyOf(protocol, headers);
      if (sent !== key) return fail(response, 401, `Incorrect API key provided: ${sent}`);
      const body = bodySchema.parse(
        protocol === "gemini"
          ? { ...json, model: params.model, stream: params.method === "streamGenerateContent" }
          : json,
      );
      requests.push({ protocol, headers, body });
      if (script.overflows?.includes(requests.length)) return fail(response, 400, tooLong);
      const reply = answer(body);
      if (typeof reply === "number") fail(response, reply, "The script fails this call.");
      else if (body.stream) response.type("text/event-stream").end(sse(...reply.events));
      else response.json(reply.body);
    };
  }

  const answerChat = serve("openai-chat", (body) => {
    const request = chatSchema.parse(body);
    const shell = chatShell(request);
    const said = shell ? nextMove(shell) : chat(request);
    if (typeof said === "number") return said;
    return chatReply(body.model, said, usage, request.stream_options?.include_usage === true);
  });
  const answerResponses = serve("openai-responses", (body) =>
    responsesReply(body.model, nextMove(responsesShell(body)), usage, requests.length),
  );
  const answerMessages = serve("anthropic-messages", (body) =>
    messagesReply(body.model, nextMove(messagesShell(body)), usage, requests.length),
  );
  const answerGemini = serve("gemini", (body) =>
    geminiReply(body.model, nextMove(geminiShell(body)), usage),
  );
  const countTokens = serve("anthropic-messages", () => {
    return { body: { input_tokens: usage.input }, events: [] };
  });

  const server = express()
    .use(express.json({ limit: "32mb" }))
    .post("/v1/chat/completions", answerChat)
    .post("/v1/responses", answerResponses)
    .post("/v1/messages", answerMessages)
    .post("/v1/messages/count_tokens", countTokens)
    .post("/v1beta/models/:model\\::method", answerGemini)
    .post("/v1beta/openai/chat/completions", answerChat)
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const close = () =>
    new Promise<void>((closed) => server.close(() => closed()).closeAllConnections());
  const env = {
    OPENAI_API_KEY: key,
    OPENAI_BASE_URL: `${origin}/v1`,
    ANTHROPIC_API_KEY: key,
    ANTHROPIC_BASE_URL: origin,
  };
  const geminiEnv = { GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: origin };
  return { env, geminiEnv, requests, toolOutputs, close, [Symbol.asyncDispose]: close };
}

function keyOf(protocol: Protocol, headers: IncomingHttpHeaders) {
  if (protocol === "anthropic-messages") return headers["x-api-key"];
  if (protocol === "gemini") return headers["x-goog-api-key"];
  return headers.authorization?.match(/^Bearer (.*)/)?.[1];
}

function fail(response: Response, status: number, message: string): void {
  // No wait, so that a test of a lasting failure does not sit through the gateway's back-off.
  response.status(status).set("retry-after", "0");
  response.json({ type: "error", error: { type: "scripted_error", message } });
}
