import { expect, it } from "vitest";
import { drawCases } from "../../cases/draw-cases.js";
import { withFoils } from "../../cases/foils.js";
import { drawPolicy } from "../../cases/mutants.js";
import { weigher } from "../../cases/pool.js";
import { money, spellFigure, spellMoney } from "../../domain/figure.js";
import { Random } from "../../domain/random.js";
import { applyChecks } from "../../grader/checks.js";
import { referenceBot, rewardOf } from "../../runner/check/in-memory.js";
import { retail as world } from "../../worlds/retail/world.js";

const random = new Random("cases");
const policy = drawPolicy(world.facts, random.stream("policy"));
const { cases, exposed } = await drawCases({ world, policy, today: "2026-03-14", random }, 120);
const requests = cases.flatMap((kase) => kase.requests);

it("has the width that retail promises", () => {
  expect(world.journeys.length).toBeGreaterThanOrEqual(12);
  expect(Object.keys(world.facts).length).toBeGreaterThanOrEqual(120);
  expect(new Set(cases.map((kase) => kase.caller.email)).size).toBe(120);
  expect(cases.filter((kase) => kase.requests.length === 2).length).toBeGreaterThanOrEqual(40);
});

it("gives every journey a share, and keeps refusals under a quarter", () => {
  for (const { name } of world.journeys) {
    expect(
      requests.filter((request) => request.journey === name).length,
      name,
    ).toBeGreaterThanOrEqual(5);
  }
  const refusals = cases
    .flatMap((kase) => kase.expect[0].gold)
    .filter((call) => call.operation === "wrapUp");
  expect(refusals.length / requests.length).toBeGreaterThan(0.1);
  expect(refusals.length / requests.length).toBeLessThan(0.25);
});

it("grades reason codes that rest on a fixed rule, although they expose no mutant", () => {
  const used = cases
    .flatMap((kase) => kase.expect[0].gold)
    .flatMap((call) => call.input.reason ?? []);
  expect(used).toEqual(
    expect.arrayContaining(["not-account-holder", "wrong-order-status", "signed-for"]),
  );
});

it("calls a fact decisive only where a bot that has it wrong really fails the grader", async () => {
  for (const kase of cases.slice(0, 40)) {
    const alone = { world, cases: [kase], defects: {} };
    for (const id of kase.decisive) {
      const rewards = [];
      for (const { value } of exposed.filter((mutant) => mutant.fact === id)) {
        rewards.push(
          await rewardOf(alone, referenceBot(alone, { ...policy, [id]: value }), "ticket"),
        );
      }
      expect(rewards, `${kase.id} ${id}`).toContain(0);
    }
  }
});

it("lets a right bot go on to quote prices and any of the policy's amounts", () => {
  const amounts = Object.keys(world.facts)
    .filter((id) => ["amount", "ceiling", "floor"].includes(world.facts[id].kind))
    .map((id) => policy[id]);
  const told = cases.flatMap((kase) => kase.expect.slice(1));
  expect(told.filter((check) => check.foils.length > 0).length).toBeGreaterThan(100);
  for (const kase of cases) {
    const prices = Object.values(kase.records.orders).flatMap((order) =>
      order.items.map((item) => item.price_cents),
    );
    const owed = kase.expect.slice(1).map((check) => spellFigure(check.value));
    const replies = [...owed, ...[...prices, ...amounts].map(spellMoney)];
    const results = applyChecks(
      world,
      { ...kase, expect: kase.expect.slice(1) },
      { records: {}, replies },
    );
    expect(results.filter((result) => !result.passed)).toEqual([]);
  }
});

it("never makes a foil of the sum before a bonus", async () => {
  const values = {
    pointsGold: 185,
    pointsBonusFloor: 3800,
    pointsBonusShare: 13,
    pointsHold: 0,
    pointsLife: 12,
  };
  const given = { ...policy, ...values, identityCredits: [] };
  const { records, caller } = world.stageCaller(new Random("gold"), "2026-03-14");
  const [account] = Object.values(records.customers);
  account.tier = "gold";
  records.point_batches = {
    B: { id: "B", customer_id: account.id, points: 2100, earned_on: "2026-03-01" },
  };
  const visit = {
    today: "2026-03-14",
    records,
    caller,
    requests: [{ journey: "redeem_points", details: { points: null } }],
  };
  const mutants = new Map([
    ["pointsBonusFloor", [{ fact: "pointsBonusFloor", value: 4000 }]],
    ["pointsBonusShare", [0, 15].map((value) => ({ fact: "pointsBonusShare", value }))],
  ]);
  // 21 × $1.85 = $38.85. A bonus of 13% makes it $43.90, and a wrong one of 15% $44.68.
  const [credit] = await withFoils(world, given, await weigher(world, given, mutants)(visit));
  expect([credit.figure, credit.foils]).toEqual([money(4390), [money(4468)]]);
});
