import { describe, expect, it } from "vitest";
import { BuildLog } from "../../../desk/build-log.js";
import { protocols } from "../../../gateway/gateway-types.js";
import { exported, logged, modelCall, outline } from "./logged.js";

const opening = ["system: Be brief.", "user: Build it."];
const manual = Array.from(
  { length: 100 },
  (_, n) => `Rule ${n}: ${"mind it. ".repeat((n % 7) + 3)}\n`,
).join("");

describe.each(protocols)("a log of %s", (protocol) => {
  it("holds each message once, and each of parallel results with its call", () => {
    const { log, agent, call } = logged(protocol);
    const main = agent("Build it.");
    main.run("ls", "bot");
    const calls = ["date", "pwd", "date"].map((command) => call("bash", { command }));
    main.send({ text: "Three at once.\n", calls });
    main.hear(...["noon", "/work", "one"].map((result, index) => ({ result, of: calls[index] })));
    main.run("ls", "bot");
    expect(main.send({ text: "Done." })).toMatchObject({
      thread: 1,
      continues: 3,
      messages: [{ role: "tool", text: "bot", of: { step: 3, index: 0 } }],
    });
    const trajectory = exported(log);
    expect(outline(trajectory)).toEqual([
      ...opening,
      "agent: [ls > bot]",
      "agent: Three at once.\n[date > noon][pwd > /work][date > one]",
      "agent: [ls > bot]",
      "agent: Done.",
    ]);
    expect(trajectory.agent.tool_definitions).toEqual([
      { type: "function", function: { name: "bash", parameters: { type: "object" } } },
    ]);
  });

  it("adds no message for a retry, and keeps a nudge that is said twice", () => {
    const { agent } = logged(protocol);
    const main = agent("Build it.");
    main.run("ls", "bot");
    main.send({}, { outcome: "provider-fault" });
    expect(main.send({})).toMatchObject({ repeats: 2, messages: [] });
    for (const continues of [3, 4]) {
      main.hear({ user: "Go on." });
      expect(main.send({})).toMatchObject({ continues, messages: [{ text: "Go on." }] });
    }
  });

  it("keeps a result as first shown, and its clipped form and an inserted reminder once", () => {
    const { log, agent } = logged(protocol);
    const main = agent("Build it.");
    main.run("cat a", "the whole of a");
    main.run("cat b", "b");
    main.history[2].result = "[cleared]";
    main.history.unshift({ user: "It is late." });
    expect(main.run("cat c", "c").messages).toMatchObject([
      { role: "user", text: "It is late.", earlier: true },
      { role: "tool", text: "[cleared]", of: { step: 1 }, earlier: true },
      { role: "tool", text: "b" },
    ]);
    expect(main.send({ text: "Done." }).messages).toMatchObject([{ text: "c" }]);
    expect(outline(exported(log))).toContain("agent: [cat a > the whole of a,[cleared]]");
  });

  it("keeps what the model really answered, and marks what a history made up", () => {
    const { log, agent, call } = logged(protocol);
    const main = agent("Build it.");
    main.run("cat secret", "42");
    const madeUp = call("bash", { command: "ls" });
    main.history.splice(
      1,
      2,
      { text: "I guessed.", calls: [madeUp] },
      { result: "bot", of: madeUp },
    );
    main.run("pwd", "/work");
    main.send({ text: "Done." });
    const trajectory = exported(log);
    expect(outline(trajectory)).toEqual([
      ...opening,
      "agent: [cat secret > ]",
      "agent: I guessed.[ls > bot]",
      "agent: [pwd > /work]",
      "agent: Done.",
    ]);
    expect(trajectory.steps.filter(({ extra }) => extra.unseen)).toMatchObject([{ step_id: 4 }]);
    expect(trajectory.steps[3].metrics).toBeUndefined();
  });

  it("links interleaved sub-agents that answer alike to the calls that started them", () => {
    const { log, agent, call } = logged(protocol);
    const main = agent("Build it.", { tools: ["bash", "task"] });
    const calls = ["Read part 1", "Read part 10"].map((prompt) => call("task", { prompt }));
    main.send({ calls });
    const [ten, one] = [agent("Read part 10"), agent("Read part 1")];
    ten.run("ls", "ten");
    one.run("ls", "one");
    ten.send({ text: "Ten." });
    one.send({ text: "One." });
    main.hear({ result: "One.", of: calls[0] }, { result: "Ten.", of: calls[1] });
    main.send({ text: "Done." });
    const { steps, subagent_trajectories } = exported(log);
    const started = steps[2].observation.results.map(({ subagent_trajectory_ref: [ref] }) =>
      subagent_trajectories.find(({ trajectory_id }) => trajectory_id === ref.trajectory_id),
    );
    expect(started.map((each) => outline(each).slice(1))).toEqual([
      ["user: Read part 1", "agent: [ls > one]", "agent: One."],
      ["user: Read part 10", "agent: [ls > ten]", "agent: Ten."],
    ]);
  });

  it("stores an image as its size and hash", () => {
    const { log, agent } = logged(protocol);
    const main = agent("Build it.");
    main.hear({ image: btoa("abc") });
    main.run("ls", "bot");
    main.send({ text: "Done." });
    const sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    const written = JSON.stringify(log.steps);
    expect(written.split(`[3 bytes, sha256 ${sha256}]`)).toHaveLength(2);
    expect(written).not.toContain(btoa("abc"));
  });

  it("grows linearly, though the system prompt changes and old results are cleared", () => {
    const { log, agent } = logged(protocol);
    const main = agent("Build it.");
    for (let turn = 0; turn < 150; turn++) {
      main.system = `Turn ${turn}.\n${manual}${150 - turn} turns are left.`;
      main.run(`cat ${turn}`, `${turn} `.padEnd(1000, "x"));
      if (turn > 20) main.history.at(-41).result = "[cleared]";
    }
    const sizes = log.steps.slice(1).map((step) => JSON.stringify(step).length);
    // A result of 1,000 characters, and at most as much again for all else.
    expect(Math.max(...sizes)).toBeLessThan(2000);
    expect(JSON.stringify(exported(log)).length).toBeLessThan(150 * 2000 + manual.length);
  });

  it("takes any JSON for a request", () => {
    const odd = [null, 7, "text", [], {}, [null, 7, [[]]], { role: "tool" }, { type: "_call" }];
    const fields = ["content", "parts", "tool_calls", "functionDeclarations", "tools", "output"];
    const within = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
    const parts = odd.flatMap((value) => [
      within(["functionCall", "function", "text"], value),
      { type: "tool_result", content: value, functionResponse: { response: value } },
    ]);
    const log = new BuildLog();
    for (const value of [...odd, ...[...odd, parts].map((inner) => [within(fields, inner)])]) {
      const names = ["messages", "input", "contents", "tools", "system", "systemInstruction"];
      const request = within(names, value);
      log.addModelCall(modelCall(protocol), { request, text: "Yes.", reasoning: "" });
    }
    expect(log.steps.filter(({ exchange }) => exchange.unread)).toEqual([]);
    expect(outline(exported(log))).toContain("agent: Yes.");
  });
});

describe("one conversation", () => {
  const summary = "The records have been read, and the bot is half written.";

  it.each([
    ["is quoted to the model", { user: `So far: ${summary} Go on.` }],
    ["comes back as its own turn", { text: summary }],
  ])("goes on after a summary that %s", (_, said) => {
    const { log, agent } = logged("openai-chat");
    agent("Build it.", { system: "Write a title.", tools: [] }).send({ text: "A bot" });
    const main = agent("Build it.");
    main.run("ls", "bot");
    agent("It ran ls.", { system: "Summarise.", tools: [] }).send({ text: summary });
    main.history = [{ user: "What so far?" }, said];
    expect(main.run("pwd", "/work")).toMatchObject({ thread: 2, summarised_by: 3 });
    const trajectory = exported(log);
    expect(outline(trajectory).slice(0, 2)).toEqual(opening);
    expect(trajectory.subagent_trajectories.map(({ extra }) => extra.kind)).toEqual([
      "side",
      "side",
    ]);
  });

  it("goes on after a side call that shares its history", () => {
    const { log, agent } = logged("anthropic-messages");
    const main = agent("Build it.");
    main.run("ls", "bot");
    agent("", { history: [...main.history, { user: "Sum up." }] }).send({ text: "Looked." });
    main.send({ text: "Done." });
    expect(outline(exported(log)).slice(2)).toEqual([
      "agent: [ls > bot]",
      "user: Sum up.",
      "agent: Looked.",
      "agent: Done.",
    ]);
  });

  it("keeps a call's arguments as the model gave them, beside those sent back", () => {
    const { log, agent } = logged("anthropic-messages");
    const main = agent("Build it.");
    main.run("cd /work && ls", "bot");
    main.history[1].calls[0].input = { command: "ls" };
    main.send({ text: "Done." });
    const trajectory = exported(log);
    expect(outline(trajectory).slice(2)).toEqual(["agent: [cd /work && ls > bot]", "agent: Done."]);
    expect(trajectory.steps[2].tool_calls[0].extra.sent_back.arguments).toBe('{"command":"ls"}');
  });

  it("grows linearly though no answer comes back as it was given", () => {
    const { agent } = logged("openai-chat");
    const main = agent("Build it.");
    for (let turn = 0; turn < 20; turn++) {
      main.hear({ user: `Output ${turn}` }, { user: "A reminder that is never kept." });
      const { messages } = main.send({ text: `<think>Hm.</think>Act ${turn}` });
      // The last two outputs, the turn between them, and the reminder.
      if (turn > 1) expect(messages).toHaveLength(4);
      main.history.splice(-2, 2, { text: `Act ${turn}` });
    }
  });
});

describe("a sub-agent", () => {
  it("that starts from a copy of its parent's history is a thread of its own", () => {
    const { agent, call } = logged("openai-responses");
    const main = agent("Build it.");
    const of = call("spawn_agent", { message: "Count the files." });
    main.send({ calls: [of] });
    const history = [...main.history, { result: "aborted", of }, { user: "Count the files." }];
    const fork = agent("", { history });
    expect(fork.run("ls", "bot")).toMatchObject({ thread: 2, started_by: { step: 1, index: 0 } });
    main.hear({ result: "started", of });
    expect([main.run("ls", "bot").thread, fork.send({ text: "One." }).thread]).toEqual([1, 2]);
  });

  it.each([
    [
      "twins",
      "AgentSwarm",
      { prompt_template: "Read {{item}} with care, and report.", items: ["a", "a"] },
    ],
    ["commands", "bash", { command: "pi -p 'Read a with care, and report.' | tail" }],
  ])("is linked when started as one of two %s", (_, name, input) => {
    const { agent, call } = logged("openai-chat");
    agent("Build it.").send({ calls: [call(name, input)] });
    const start = (tool) =>
      agent("Read a with care, and report.", { tools: [tool] }).run("ls", "a");
    const started_by = { step: 1, index: 0 };
    expect([start("bash"), start(name === "bash" ? "read" : "bash")]).toMatchObject([
      { thread: 2, started_by },
      { thread: 3, started_by },
    ]);
  });

  it("has its whole system prompt in the export, though the log has only what differs", () => {
    const { log, agent, call } = logged("openai-chat");
    agent("Build it.", { system: manual }).send({ calls: [call("task", { prompt: "Count." })] });
    const system = `You help.\n${manual.replace("Rule 50", "Law 50")}Be quick.`;
    expect(JSON.stringify(agent("Count.", { system }).send({ text: "One." })).length).toBeLessThan(
      600,
    );
    expect(exported(log).subagent_trajectories[0].steps[0].message).toBe(system);
  });
});

it("keeps the answer to a request that is nested too deeply to read", () => {
  const deep = `${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}`;
  const request = { messages: [{ role: "user", content: [JSON.parse(deep)] }] };
  const toolCalls = [{ id: "a", name: "bash", arguments: deep }];
  const log = new BuildLog();
  log.addModelCall(modelCall("openai-chat", { toolCalls }), {
    request,
    text: "Eh?",
    reasoning: "",
  });
  expect(exported(log).steps).toMatchObject([
    { message: "Eh?", tool_calls: [{ arguments: { input: deep } }], extra: { unread: true } },
  ]);
});

it("keeps every call and its cost after the words have filled their allowance", () => {
  const { log, agent } = logged("openai-chat");
  const main = agent("Build it.");
  main.run("cat huge", "x".repeat(64_000_000));
  main.run("ls", "bot");
  main.run("pwd", "/work");
  const trajectory = exported(log);
  expect(outline(trajectory).slice(3)).toEqual(["agent: [ls > ]", "agent: [pwd > ]"]);
  expect(trajectory).toMatchObject({
    extra: { dropped: ["exchange"] },
    final_metrics: { total_cost_usd: 0.3 },
  });
});
