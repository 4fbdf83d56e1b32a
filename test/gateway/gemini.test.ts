import { GoogleGenAI } from "@google/genai";
import type { Response } from "express";
import { describe, expect, it } from "vitest";
import { sse } from "../support/scripted-model-replies.js";
import {
  chat,
  completion,
  dollars,
  flash,
  flashPath,
  generate,
  key,
  rig,
  streaming,
} from "./rig.js";

const request = { model: "gemini-2.5-flash", contents: "Hi" };
const parts = [
  { text: "Let me see.", thought: true },
  { text: "Listing." },
  { functionCall: { id: "c1", name: "ls", args: { path: "." } } },
];
const usageMetadata = {
  promptTokenCount: 3000,
  cachedContentTokenCount: 2000,
  candidatesTokenCount: 40,
  thoughtsTokenCount: 60,
  totalTokenCount: 3100,
};
const answer = { candidates: [{ content: { parts }, finishReason: "STOP" }], usageMetadata };

async function client(reply: (response: Response) => unknown) {
  const made = await rig(reply, flash);
  const { models } = new GoogleGenAI({
    apiKey: made.pass.token,
    httpOptions: { baseUrl: made.url },
  });
  return { ...made, models };
}

describe("Gemini's protocol, with its official client", () => {
  const metered = {
    model: "gemini/gemini-2.5-flash",
    protocol: "gemini",
    outcome: "answered",
    usage: { input: 1000, cacheRead: 2000, cacheWrite: 0, output: 100 },
    estimated: false,
    spent: dollars(0.00061), // 1,000 × 0.3 + 2,000 × 0.03 + 100 × 2.5
    toolCalls: [{ id: "c1", name: "ls", arguments: '{"path":"."}' }],
  };
  const words = { request: generate, text: "Listing.", reasoning: "Let me see." };

  it("serves a whole answer", async () => {
    const { models, calls, traffic, received, pass } = await client((to) => to.json(answer));
    expect((await models.generateContent(request)).candidates).toEqual(answer.candidates);
    expect(received).toMatchObject([
      { url: `${flashPath}:generateContent`, headers: { "x-goog-api-key": key }, body: generate },
    ]);
    expect(JSON.stringify(received)).not.toContain(pass.token);
    expect([calls, traffic]).toMatchObject([[metered], [words]]);
  });

  it("serves a stream", async () => {
    const chunks = parts.map((part) => ({ candidates: [{ content: { parts: [part] } }] }));
    const last = { candidates: [{ finishReason: "STOP" }], usageMetadata };
    const { models, calls, traffic, received } = await client((to) =>
      streaming(to).end(sse(...chunks, last)),
    );
    const seen: unknown[] = [];
    for await (const chunk of await models.generateContentStream(request)) seen.push(chunk);
    expect(seen).toMatchObject([...chunks, last]);
    expect(received[0]?.url).toBe(`${flashPath}:streamGenerateContent?alt=sse`);
    expect([calls, traffic]).toMatchObject([[metered], [words]]);
  });

  it("counts tokens without reporting a call", async () => {
    const { models, calls } = await client((to) => to.json({ totalTokens: 2 }));
    expect([(await models.countTokens(request)).totalTokens, calls]).toEqual([2, []]);
  });

  it("takes a blocked prompt for an answer, which is paid for", async () => {
    const blocked = {
      promptFeedback: { blockReason: "OTHER" },
      usageMetadata: { promptTokenCount: 7 },
    };
    const { post, calls } = await client((to) => streaming(to).end(sse(blocked)));
    await (await post(`${flashPath}:streamGenerateContent?alt=sse`, generate)).text();
    expect(calls).toMatchObject([{ outcome: "answered", usage: { input: 7 } }]);
  });

  it("refuses and logs another model in the path", async () => {
    const { models, calls, received } = await client((to) => to.json(answer));
    await expect(models.generateContent({ ...request, model: "gemini-2.5-pro" })).rejects.toThrow(
      expect.objectContaining({ name: "ApiError", status: 400 }),
    );
    expect([calls, received]).toMatchObject([
      [{ model: "gemini-2.5-pro", outcome: "refused" }],
      [],
    ]);
  });
});

describe("Gemini's paths", () => {
  it("takes the token from the query, and does not send it on", async () => {
    const { post, pass, received } = await rig((to) => to.json(answer), flash);
    const path = `/v1beta/models/gemini/gemini-2.5-flash:generateContent?key=${pass.token}`;
    expect((await post(path, generate, { headers: { authorization: "" } })).status).toBe(200);
    expect(received[0]?.url).toBe(`${flashPath}:generateContent`);
  });

  it.each([":embedContent", ":streamGenerateContent", ""])("does not serve %j", async (method) => {
    const { post, received } = await rig(undefined, flash);
    const response = await post(flashPath + method, generate);
    expect(await response.json()).toMatchObject({ error: { code: 404, status: "NOT_FOUND" } });
    expect(received).toEqual([]);
  });

  it("sends chat completions to Google's compatible endpoint", async () => {
    const { post, received } = await rig((to) => to.json(completion), flash);
    await post("/chat/completions", { ...chat, model: request.model });
    expect(received).toMatchObject([
      { url: "/v1beta/openai/chat/completions", headers: { authorization: `Bearer ${key}` } },
    ]);
  });
});
