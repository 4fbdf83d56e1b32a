import { once } from "node:events";
import express from "express";
import { onTestFinished } from "vitest";
import { createGateway } from "../../gateway/gateway.js";
import { resolveProviders } from "../../gateway/providers.js";

/** A chat completion that costs $0.0035 on gpt-4o. */
export const completion = (message = { content: "Hello." }) => ({
  choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", ...message } }],
  usage: { prompt_tokens: 1000, completion_tokens: 100 },
});

/** A gateway whose `openai` provider is `answer`, which gets a response and the call's number. */
export async function gatewayTo(answer, limits = {}) {
  const provider = { calls: 0 };
  const server = express()
    .use((_, response) => answer(response, ++provider.calls))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const env = {
    OPENAI_API_KEY: "sk-test-2b9f6a1c",
    OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
  };
  return { provider, gateway: createGateway(resolveProviders({}, env), limits) };
}
