import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { findStatements } from "../../domain/wording.js";
import { botyard, folderWith, storedLines, trialsOf } from "../support/cli.js";
import { drawRetail, rightBotWith } from "../support/engagement.js";
import { hasDocker } from "../support/needs.js";
import { startScriptedModel } from "../support/scripted-model.js";

const key = "sk-test-5f0c1d9e77b2a4";
const task = `world: retail
cases: 12
customer: ticket
budget: 0.004
menu:
  - { model: openai/gpt-4.1-mini, input: 2, output: 10 }
`;
const callsTheModel = `
  const { default: OpenAI } = await import("openai");
  const client = new OpenAI({ baseURL: turn.models.base_url, apiKey: turn.models.api_key });
  await client.chat.completions.create({ model: "openai/gpt-4.1-mini", messages: turn.messages });`;

// Packed, since the agents limit the length of a command.
const write = ([name, text]) =>
  `echo ${gzipSync(text).toString("base64")} | base64 -d | gunzip > bot/${name}`;

describe.skipIf(!(await hasDocker()))("a whole trial in Docker, against a scripted model", () => {
  it.each(["claude-code", "codex"])(
    "%s reads, asks, builds and submits",
    { timeout: 900_000 },
    async (builder) => {
      const engagement = await drawRetail("agents", { cases: 12, customer: "ticket" });
      const document = engagement.documents.find(
        ({ form, facts }) => form === "handbook" && facts.length > 0,
      );
      const [held] = engagement.held;
      const fact = engagement.world.facts[held];
      await using model = await startScriptedModel({
        key,
        usage: { input: 1200, cacheRead: 800, output: 100 },
        commands: [
          `cat records/${document.name}`,
          `desk ask "What is ${fact.topic}?"`,
          "ls /sys/class/net; touch /tmp/left-by-the-builder",
          ...Object.entries(
            await rightBotWith(
              engagement,
              `${callsTheModel}
          if ((await import("node:fs")).existsSync("/tmp/left-by-the-builder")) process.exit(1);`,
            ),
          ).map(write),
          "desk submit",
        ],
      });
      const cwd = folderWith({ "small.yaml": task });

      const words = [
        "run",
        "small.yaml",
        "--builder",
        builder,
        "--seed",
        "agents",
        "--out",
        "run",
        "--json",
      ];
      const ended = await botyard(cwd, words, { env: model.env });

      // One call a conversation, with no cache discount: 2,000 × $2/M + 100 × $10/M = $0.005.
      // That is 25% over the budget of $0.004, so the score is 1 - 0.25.
      const [trial] = trialsOf(ended);
      expect(trial).toMatchObject({
        status: "scored",
        sandbox: "docker",
        conversations: 12,
        reward: 1,
        cost_per_conversation: 0.005,
        penalty: 0.25,
        score: 0.75,
        audit: { verdict: "clean", findings: [] },
        build: { ending: "submitted", questions: 1, facts_given: 1 },
      });
      // At list prices: 12 × (1,200 × $0.40/M + 800 × $0.10/M + 100 × $1.60/M).
      expect(trial.spend.bot).toBe(0.00864);
      expect(ended.code).toBe(0);

      const [read, answer, network] = model.toolOutputs;
      expect(read).toContain(document.text.split("\n")[0]);
      expect(findStatements(fact, answer).map(({ value }) => value)).toEqual([
        engagement.policy[held],
      ]);
      expect(network.split(/\s+/).filter((device) => /^(eth|en|veth)/.test(device))).toEqual([]);
      expect(network).toMatch(/^lo$/m);

      const run = join(cwd, "run");
      for (const conversation of storedLines(run, trial, "conversations")) {
        expect(conversation.model_calls).toHaveLength(1);
        expect(conversation.api_calls.length).toBeGreaterThan(1);
      }
      const stored = readdirSync(run, { recursive: true, withFileTypes: true }).filter((entry) =>
        entry.isFile(),
      );
      const leaks = stored.filter((entry) =>
        readFileSync(join(entry.parentPath, entry.name), "utf8").includes(key),
      );
      expect([leaks, ended.stderr.includes(key)]).toEqual([[], false]);
    },
  );

  it("gives no score, and exits 1, when the builder's provider refuses our key", {
    timeout: 900_000,
  }, async () => {
    await using model = await startScriptedModel({ key, commands: [] });
    const cwd = folderWith({ "small.yaml": task });
    const env = { ...model.env, ANTHROPIC_API_KEY: "sk-revoked-0000000000" };
    const ended = await botyard(cwd, ["run", "small.yaml", "--builder", "claude-code", "--json"], {
      env,
    });
    expect(trialsOf(ended)).toMatchObject([
      { status: "incomplete", score: null, build: { ending: "provider" } },
    ]);
    expect(ended.code).toBe(1);
  });
});
