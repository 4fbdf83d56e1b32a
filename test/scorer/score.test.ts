import { expect, it } from "vitest";
import { score } from "../../scorer/score.js";

const played = (...pairs) => pairs.map(([reward, cost]) => ({ reward, cost }));

it("takes the overspend, as a share of the budget, off the reward", () => {
  // Mean cost 0.06 is 20% over 0.05; 0.75 - 0.2 = 0.55.
  expect(score(played([1, 0.1], [1, 0.02], [1, 0.06], [0, 0.06]), 0.05)).toEqual({
    conversations: 4,
    reward: 0.75,
    cost_per_conversation: 0.06,
    penalty: 0.2,
    score: 0.55,
  });
});

it("penalises the mean, so that one dear conversation can be made up for", () => {
  expect(score(played([1, 0.09], [1, 0.01]), 0.05)).toMatchObject({ penalty: 0, score: 1 });
});

it("gives no penalty for spending exactly the budget, and no credit for less", () => {
  expect(score(played([1, 0.1 + 0.2]), 0.3).penalty).toBe(0);
  expect(score(played([1, 0], [0, 0]), 0.3).score).toBe(0.5);
});

it("does not cap the penalty, and never goes below zero", () => {
  expect(score(played([1, 0.2]), 0.05)).toMatchObject({ penalty: 3, score: 0 });
});

it("gives no score for no conversations", () => {
  expect(() => score([], 0.05)).toThrow("nothing to average");
});
