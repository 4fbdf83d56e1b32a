import { expect, it } from "vitest";
import { BuildLog } from "../../../desk/build-log.js";
import { atifSchema } from "./atif-schema.js";
import { exported, logged, modelCall, outline } from "./logged.js";

function withSubAgent(subAgentCall = {}) {
  const { log, agent, call } = logged("anthropic-messages");
  const main = agent("Build it.");
  const of = call("Agent", { prompt: "Count." });
  main.send({ calls: [of] });
  agent("Count.").send({ text: "One." }, subAgentCall);
  main.hear({ result: "One.", of });
  main.send({ text: "Done." });
  return log;
}

it("totals the whole build at the top, with cached tokens inside the prompt's", () => {
  const { steps, final_metrics, subagent_trajectories } = exported(withSubAgent());
  // Each call: 10 fresh, 200 read from the cache, 30 written to it, 4 out, for $0.10.
  expect(steps[2].metrics).toMatchObject({ prompt_tokens: 240, cached_tokens: 200, cost_usd: 0.1 });
  expect(final_metrics).toEqual({
    total_prompt_tokens: 720,
    total_cached_tokens: 600,
    total_completion_tokens: 12,
    total_cost_usd: 0.3,
    total_steps: 4,
  });
  expect(subagent_trajectories[0].final_metrics.total_prompt_tokens).toBe(240);
});

it("gives no total cost if one call's is unknown", () => {
  expect(exported(withSubAgent({ spent: null })).final_metrics).not.toHaveProperty(
    "total_cost_usd",
  );
});

it("shows a call that never reached a provider", () => {
  const log = withSubAgent();
  log.addModelCall(modelCall("openai-chat", { outcome: "refused", reason: "another model" }));
  expect(exported(log).steps.at(-1).extra).toMatchObject({
    outcome: "refused",
    reason: "another model",
  });
});

it("exports the commands of a build that called no model, ended or not", () => {
  const log = new BuildLog();
  expect(exported(log).steps).toHaveLength(1);
  const first = log.add({ type: "command", command: ["cat", "a"] });
  log.add({ type: "command", command: ["sleep", "9"] });
  log.add({ type: "output", of: first, exit_code: 1, output: "no such file", cut: false });
  const trajectory = exported(log);
  expect(outline(trajectory)).toEqual(["agent: [cat,a > no such file]", "agent: [sleep,9 > ]"]);
  expect(trajectory.steps[0]).toMatchObject({
    timestamp: log.steps[0].at,
    observation: { results: [{ extra: { exit_code: 1 } }] },
  });
});

it.each([
  ["an unknown key", (t) => Object.assign(t.steps[2].metrics, { reasoning_tokens: 1 })],
  ["a gap in the steps", (t) => t.steps.shift()],
  ["metrics on a user's step", (t) => Object.assign(t.steps[1], { metrics: {} })],
  ["arguments as text", (t) => Object.assign(t.steps[2].tool_calls[0], { arguments: "{}" })],
  ["a result without its call", (t) => t.steps[2].tool_calls.pop()],
  ["a reference to nothing", (t) => t.subagent_trajectories.pop()],
])("is checked by a schema that refuses %s", (_, spoil) => {
  const trajectory = exported(withSubAgent());
  spoil(trajectory);
  expect(atifSchema.safeParse(trajectory).success).toBe(false);
});
