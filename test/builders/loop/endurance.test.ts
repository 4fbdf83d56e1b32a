import { describe, expect, it } from "vitest";
import { type Answer, bash, chunk, events, fails, runLoop, says, sendsToResponses } from "./rig.js";

const times = (count: number, ...answers: Answer[]) => Array(count).fill(answers).flat();
const overflow = fails(400, { message: "prompt is too long: 210000 tokens > 200000 maximum" });
const outage = fails(502, { code: "provider_fault", message: "overloaded" });

describe("a model that stops without submitting", () => {
  it("is nudged three times in a row, and an empty reply is not handed back", async () => {
    const cutOff = events(chunk({ content: "Let me" }, "length"));
    const ended = await runLoop([says("Done."), says(""), cutOff, ...times(5, says("Done."))]);
    expect(ended.requests).toHaveLength(4);
    expect(ended.messages.slice(2).map(({ role, content }) => [role, content])).toEqual([
      ["assistant", "Done."],
      ["user", expect.stringContaining("desk submit")],
      ["user", expect.stringContaining("desk submit")],
      ["assistant", "Let me"],
      ["user", expect.stringContaining("cut off")],
    ]);
    expect(ended).toMatchObject({ code: 0, stdout: expect.stringContaining("without submitting") });
  });

  it("is nudged twenty times in all", async () => {
    const { requests } = await runLoop(times(12, ...times(3, says("Done.")), bash("true")));
    // The 21st stop is the third of the seventh round of four.
    expect(requests).toHaveLength(27);
  });
});

describe("a context that overflows", () => {
  it("loses its older half, and keeps the task and a note of what was run", async () => {
    const { messages, results } = await runLoop([
      ...[1, 2, 3, 4].map((step) => bash(`echo ${step}`)),
      overflow,
    ]);
    expect(results).toEqual(["3\n", "4\n"]);
    expect(messages.map(({ role }) => role).join()).toBe(
      "system,user,assistant,tool,assistant,tool",
    );
    expect(messages[1].content).toMatch(/^The task\..*dropped.*echo 1.*echo 2"\}$/s);
  });

  it("is recognised in Gemini's and Mistral's own shapes of error", async () => {
    const rejects =
      (body: object): Answer =>
      (response) =>
        response.writeHead(400).end(JSON.stringify(body));
    const gemini = "The input token count (1200000) exceeds the maximum number of tokens allowed";
    const mistral = "Prompt contains 140000 tokens, too large for 131072 maximum context length";
    const { requests } = await runLoop([
      bash("echo 1"),
      rejects([{ error: { code: 400, message: gemini } }]),
      bash("echo 2"),
      rejects({ object: "error", message: mistral }),
    ]);
    expect(requests.map(({ messages }) => messages.length)).toEqual([2, 4, 2, 4, 2]);
  });

  it("is recognised inside a Responses stream", async () => {
    const call = {
      type: "function_call",
      call_id: "1",
      name: "bash",
      arguments: '{"command":":"}',
    };
    const error = { code: "context_length_exceeded", message: "Your input exceeds it." };
    const answers = [
      events({ type: "response.completed", response: { status: "completed", output: [call] } }),
      events({ type: "response.failed", response: { status: "failed", error } }),
    ];
    const { requests } = await runLoop([sendsToResponses, ...answers]);
    expect(requests.slice(1).map(({ input }) => input.length)).toEqual([2, 4, 2]);
  });

  it("ends the build if not even one turn fits", async () => {
    const ended = await runLoop(times(10, bash("echo long"), overflow));
    expect([ended.requests.length, ended.code]).toEqual([8, 1]);
  });
});

describe("a gateway that fails", () => {
  it("is asked again, and nothing of a reply that broke off is run", async () => {
    const call = { index: 0, id: "1", function: { name: "bash", arguments: '{"command":">ran"}' } };
    const brokenOff = events(chunk({ tool_calls: [call] }), { error: { message: "lost" } });
    const hangsUp: Answer = (response) => response.destroy();
    const { results } = await runLoop([brokenOff, outage, bash("ls"), hangsUp, bash("echo on")]);
    expect(results).toEqual(["[No output]", "on\n"]);
  });

  it.each([
    ["an outage that goes on", outage, 13],
    ["a lasting failure", fails(502, { message: "bad key" }, { "x-should-retry": "false" }), 1],
    ["the end of the money", fails(402, { message: "--max-cost is used up" }), 1],
    ["a request that is rejected", fails(400, { message: "no such effort" }), 1],
  ])("is given up on after %s", async (_, answer, tries) => {
    const { requests, code } = await runLoop(times(20, answer));
    expect([requests.length, code]).toEqual([tries, 1]);
  });
});
