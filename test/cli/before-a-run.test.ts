import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { botyard, folderWith } from "../support/cli.js";
import { startScriptedModel } from "../support/scripted-model.js";

const key = "sk-test-31337c0ffee";

describe("doctor", () => {
  it("makes one tiny call for each seat that has a key, in that seat's protocol", async () => {
    await using model = await startScriptedModel({ key, commands: [] });
    const cwd = folderWith({ "botyard.yaml": "seats: { judge: anthropic/claude-haiku-4-5 }" });
    const env = { ...model.env, ...model.geminiEnv };
    const { code, stdout } = await botyard(cwd, ["doctor"], { env });
    for (const seat of [
      "builder codex",
      "builder claude-code",
      "builder gemini-cli",
      "bot",
      "customer",
    ]) {
      expect(stdout).toMatch(new RegExp(`^ok +${seat} .* answered for \\$0\\.0`, "m"));
    }
    expect(stdout).toMatch(/^ok +judge +anthropic\/claude-haiku-4-5 answered for \$0.00150$/m);
    expect(stdout).toMatch(/^missing +builder kimi-code .*OPENROUTER_API_KEY/m);
    expect(new Set(model.requests.map(({ protocol }) => protocol)).size).toBe(4);
    expect(model.requests.length).toBeLessThanOrEqual(stdout.match(/answered/g).length);
    expect([code, stdout.includes(key)]).toEqual([0, false]);
  });

  it("exits 1 for a key that is refused, and does not repeat the key", async () => {
    await using model = await startScriptedModel({ key, commands: [] });
    const env = { ...model.env, ANTHROPIC_API_KEY: "sk-revoked-5150aa77" };
    const { code, stdout, stderr } = await botyard(folderWith(), ["doctor"], { env });
    expect(stdout).toMatch(/^failed +builder claude-code .*401/m);
    expect(stdout).toMatch(/^ok +builder codex/m);
    expect([code, (stdout + stderr).includes("5150aa77")]).toEqual([1, false]);
  });
});

describe("--dry-run", () => {
  const task = "world: retail\ncases: 100\nbudget: 0.1\nlimits: { try_conversations: 50 }";
  async function dryRun(words, env) {
    const cwd = folderWith({ "task.yaml": task });
    const line = `run task.yaml --dry-run --builder loop ${words}`;
    const ended = await botyard(cwd, line.split(" "), { env });
    expect([ended.code, readdirSync(cwd)]).toEqual([0, ["task.yaml"]]);
    return ended.stdout;
  }

  it("estimates from the models' prices, and calls none of them", async () => {
    await using model = await startScriptedModel({ key, commands: [] });
    const words = "--model openai/gpt-4.1 --seed 1 --seed 2 --repeats 2 --jobs 2 --json";
    const { trials, low, high, kinds, obstacles } = JSON.parse(await dryRun(words, model.env));
    // At $2, $0.50 cached and $8 a million, a call of the thrifty build is $0.0616, and of the
    // lavish one $0.085. The bot uses 40% or all of its budget, in 105 or 150 conversations.
    expect(kinds[0].low.spend).toMatchObject({ builder: 9.24, bot: 4.2, customer: 0, judge: 0 });
    expect(kinds[0].high.spend).toMatchObject({ builder: 51, bot: 15 });
    expect([trials, low.cost, high.cost]).toEqual([4, 53.76, 264]);
    expect(high.minutes).toBe(Math.ceil((360 + 37.5 + 0.3) * 2));
    expect([obstacles, model.requests]).toEqual([[], []]);
  });

  it("needs no key, says which is missing, and allows for the caps", async () => {
    const printed = await dryRun("--model openai/gpt-4.1 --max-build-cost 5.6 --max-cost 12");
    // The build and its tries get $5.60, and grading $4 to $10.
    expect(printed).toContain("cost $10–16");
    expect(printed).toContain("--max-cost stops it at $12");
    expect(printed).toContain("Not ready: loop: openai/gpt-4.1 needs a key: set OPENAI_API_KEY");
  });

  it("never takes an unknown price for nothing", async () => {
    expect(await dryRun("--model openai/no-such-model")).toContain("cost unknown");
  });
});

it("refuses a cap that cannot hold, since a price is unknown", async () => {
  await using model = await startScriptedModel({ key, commands: [] });
  const words = "run --builder loop --model openai/no-such-model --max-cost 5".split(" ");
  const { code, stderr } = await botyard(folderWith(), words, { env: model.env });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/no-such-model is unknown.*prices:/)]);
});
