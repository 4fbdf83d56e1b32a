import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { Launch } from "../../../builders/agent.js";
import { loop } from "../../../builders/loop/loop.js";
import { processSandbox } from "../../../sandbox/process-sandbox.js";
import { textFile } from "../../../sandbox/tree.js";
import { run, startBox } from "../../sandbox/boxes.js";
import { sse } from "../../support/scripted-model-replies.js";

export type Answer = (response: ServerResponse) => void;

const sandbox = processSandbox();

export const events =
  (...all: (object | string)[]): Answer =>
  (response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).end(sse(...all));

export const chunk = (delta: object, finish_reason: string | null = null) => ({
  choices: [{ index: 0, delta, finish_reason }],
});

export const deltas = (...all: object[]): Answer =>
  events(...all.map((delta) => chunk(delta)), chunk({}, "stop"), "[DONE]");

export const says = (content: string): Answer => deltas({ content });

export const calls = (name: string, text: string): Answer =>
  deltas({ tool_calls: [{ index: 0, id: "call", function: { name, arguments: text } }] });

export const bash = (command: string): Answer => calls("bash", JSON.stringify({ command }));

export const fails =
  (status: number, error: object, headers = {}): Answer =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", "retry-after": "0", ...headers })
      .end(JSON.stringify({ error }));

export const sendsToResponses = fails(400, {
  message: "Tools are not supported in /v1/chat/completions. Please use /v1/responses instead.",
});

const buildIsOver = fails(401, { message: "unknown or expired token" });

type Options = Partial<Launch> & { args?: string[]; files?: Record<string, string> };

/** Runs `loop` in a box whose door gives these answers, and then closes as after a submission. */
export async function runLoop(answers: Answer[], { args = [], files, ...launch }: Options = {}) {
  const requests = [];
  const invoke = (gatewayUrl: string) =>
    loop.launch({
      prompt: "The task.",
      modelName: "some-model",
      token: "token",
      mcpServers: {},
      gatewayUrl,
      ...launch,
    });
  const asTree = (texts = {}) => Object.entries(texts).map(([path, text]) => textFile(path, text));
  const box = await startBox(sandbox, {
    outfit: { home: asTree((await invoke("")).files) },
    async door(request, response) {
      requests.push({ url: request.url, ...(await json(request)) });
      (answers[requests.length - 1] ?? buildIsOver)(response);
    },
  });
  await box.put(asTree(files));
  const { command, env } = await invoke(box.doorUrl);
  const ended = await run(box, [...command, ...args], { env });
  const { messages = [] } = requests.at(-1) ?? {};
  const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  return { ...ended, box, requests, messages, results };
}
