import { expect, it } from "vitest";
import { billOf } from "../../bench/budgets/tokens.js";

it("charges each call for the prompt and for everything said before it", () => {
  // 10, 5, 100 and 20 tokens, and 4 of framing each when it is sent again.
  const history = [
    { kind: "customer", text: "a".repeat(40) },
    { kind: "call", text: "b".repeat(15) },
    { kind: "result", text: "c".repeat(300) },
    { kind: "reply", text: "d".repeat(80) },
  ];
  expect(billOf(history, 1000, ["call", "reply"])).toEqual({
    calls: 2,
    input: 1014 + 1127,
    output: 25,
  });
});
