import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished } from "vitest";
import { finalText, type Script, startScriptedModel } from "../support/scripted-model.js";
import { chat, claude, gatewayTo, key, messages, type Options, responses } from "./rig.js";

const usage = { input: 100, cacheRead: 2000, cacheWrite: 400, output: 50 };
const command = 'echo "naïve ☕"';

async function clients(script: Partial<Script> = {}, options: Options = {}) {
  const model = await startScriptedModel({ key, commands: [command], usage, ...script });
  onTestFinished(model.close);
  const { url, pass, calls } = await gatewayTo(model.env.ANTHROPIC_BASE_URL, options);
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: pass.token });
  const anthropic = new Anthropic({ baseURL: url, apiKey: pass.token });
  return { model, openai, anthropic, pass, calls };
}

// 2,500 tokens in and 50 out, at $2 and $10 a million or at $4 and $20.
const viaOpenai = { outcome: "answered", usage, estimated: false, charged: 0.0055 };
const viaAnthropic = { ...viaOpenai, charged: 0.011 };

describe.each([{ stream: false }, { stream: true }])("with stream: $stream", ({ stream }) => {
  it.each([
    ["openai/gpt-4o", viaOpenai],
    ["anthropic/claude-3-7-sonnet-20250219", viaAnthropic],
  ])("serves chat completions of %s", async (model, call) => {
    const { openai, calls } = await clients({ chat: ({ messages }) => `${messages[0]?.content}!` });
    const { choices } = stream
      ? await openai.chat.completions.stream({ ...chat, model }).finalChatCompletion()
      : await openai.chat.completions.create({ ...chat, model });
    expect(choices[0]?.message.content).toBe("Hi!");
    expect(calls).toMatchObject([{ ...call, model, protocol: "openai-chat", toolCalls: [] }]);
  });

  it("serves Responses", async () => {
    const { openai, calls } = await clients();
    const tool = { type: "function", name: "exec_command", parameters: {}, strict: false } as const;
    const request = { ...responses, tools: [tool] };
    const { output } = stream
      ? await openai.responses.stream(request).finalResponse()
      : await openai.responses.create(request);
    const toolCalls = [{ name: "exec_command", arguments: JSON.stringify({ cmd: command }) }];
    expect(output).toMatchObject(toolCalls);
    expect(calls).toMatchObject([{ ...viaOpenai, protocol: "openai-responses", toolCalls }]);
  });

  it("serves Messages", async () => {
    const { anthropic, calls } = await clients({}, claude);
    const tool = { name: "Bash", input_schema: { type: "object" } } as const;
    const request = { ...messages, tools: [tool] };
    const { content } = stream
      ? await anthropic.messages.stream(request).finalMessage()
      : await anthropic.messages.create(request);
    const toolCalls = [{ name: "Bash", arguments: JSON.stringify({ command }) }];
    expect(content).toMatchObject([{ type: "tool_use", input: { command } }]);
    expect(calls).toMatchObject([
      { ...viaAnthropic, charged: 0, protocol: "anthropic-messages", toolCalls },
    ]);
  });
});

it("lists the menu", async () => {
  const { data } = await (await clients()).openai.models.list();
  expect(data).toMatchObject([
    { id: "openai/gpt-4o", object: "model" },
    { id: "anthropic/claude-3-7-sonnet-20250219", object: "model" },
  ]);
});

it("counts tokens without reporting a call", async () => {
  const { anthropic, calls } = await clients({}, claude);
  const request = { model: messages.model, messages: messages.messages };
  expect(await anthropic.beta.messages.countTokens(request)).toEqual({ input_tokens: 100 });
  expect(calls).toEqual([]);
});

it("raises each SDK's authentication error once the pass is revoked", async () => {
  const { openai, anthropic, pass } = await clients();
  expect((await openai.responses.create(responses)).output_text).toBe(finalText);
  await pass.revoke();
  await expect(openai.responses.create(responses)).rejects.toThrow(OpenAI.AuthenticationError);
  await expect(openai.models.list()).rejects.toThrow(OpenAI.AuthenticationError);
  await expect(anthropic.messages.create(messages)).rejects.toThrow(Anthropic.AuthenticationError);
});

it("tells the SDK not to retry when the provider turns down our key", async () => {
  const { openai, calls } = await clients({ key: "another" });
  await expect(openai.chat.completions.create(chat)).rejects.toThrow("API key provided: [key]");
  expect(calls).toMatchObject([{ outcome: "provider-fault" }]);
});
