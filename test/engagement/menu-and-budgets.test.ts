import { describe, expect, it } from "vitest";
import { menuSection } from "../../engagement/brief-menu.js";
import { defaultMenu } from "../../engagement/default-menu.js";
import { taskSchema } from "../../engagement/task.js";
import { parseYaml } from "../../engagement/yaml-file.js";
import { createGateway } from "../../gateway/gateway.js";
import { resolveProviders } from "../../gateway/providers.js";

const taskWith = (lines) => parseYaml("mine.yaml", `world: retail\n${lines}\n`, taskSchema);
const entryWith = (fields) => `menu:\n  - { model: openai/x, input: 1, output: 2, ${fields} }`;
const gatewayWith = (env) => createGateway(resolveProviders(undefined, env));

describe("the default menu", () => {
  it.each(defaultMenu)("has a list price for $model", async ({ model }) => {
    const usage = { input: 1000, cacheRead: 0, cacheWrite: 0, output: 1000 };
    expect(await gatewayWith({}).priceOf(model, usage)).toBeGreaterThan(0);
  });

  it.each(["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "OPENROUTER_API_KEY"])(
    "has four or more models, dear and cheap, for %s alone",
    (variable) => {
      const reachable = gatewayWith({ [variable]: "sk-test" }).reachable(defaultMenu);
      const prices = reachable.map((entry) => entry.input);
      expect(prices.length).toBeGreaterThanOrEqual(4);
      expect(Math.max(...prices)).toBeGreaterThanOrEqual(2);
      expect(Math.min(...prices)).toBeLessThanOrEqual(0.25);
    },
  );

  it("could be written in a task file", () => {
    expect(taskWith(`menu: ${JSON.stringify(defaultMenu)}`).menu).toEqual(defaultMenu);
  });
});

it.each([
  ["", 0.082, "medium"],
  ["budget: easy", 0.32, "easy"],
  ["budget: hard", 0.032, "hard"],
  ["budget: 0.082", 0.082, null],
])("reads %j as $%d", (line, budget, budget_tier) => {
  expect(taskWith(line)).toMatchObject({ budget, budget_tier });
});

it.each([
  ["reasoning_effort: low", "`reasoning_effort`: low"],
  ["max_output_tokens: 500", "at most 500 tokens out a call"],
  [
    "reasoning_effort: [high, none], max_output_tokens: 9",
    "`reasoning_effort`: high, none; at most 9 tokens out a call",
  ],
])("tells the builder of %s", (fields, limits) => {
  const { menu } = taskWith(entryWith(fields));
  expect(menuSection(menu)).toContain(`| \`openai/x\` | $1 | $2 | ${limits} |`);
});

it.each([
  [
    "budget: Hard",
    "mine.yaml:2: budget: expected a plain number of dollars, such as 0.05, or one of: easy, medium, hard",
  ],
  ["budget: -1", "mine.yaml:2: budget: must be more than 0"],
  ["budget: .inf", "mine.yaml:2: budget: expected a plain number"],
  ["budget_tier: easy", 'mine.yaml:2: unknown setting "budget_tier". Choose from: description'],
  [
    entryWith("reasoning_effort: off"),
    'mine.yaml:3: unknown reasoning effort "off". Choose from: none, minimal, low',
  ],
  [entryWith("reasoning_effort: []"), "name at least one effort"],
  [entryWith("reasoning_effort: [low, low]"), "an effort is listed twice"],
  [entryWith("max_output_tokens: 0"), "menu.0.max_output_tokens: must be more than 0"],
  [entryWith("max_output_tokens: 2k"), "expected a whole number of tokens"],
])("refuses %j", (lines, message) => {
  expect(() => taskWith(lines)).toThrow(message);
});
