import { describe, expect, it } from "vitest";
import { addMonths, spellDate, unspellDate } from "../../domain/calendar.js";
import { amount, rule, set, window } from "../../domain/fact-kinds.js";
import { spellMoney } from "../../domain/figure.js";
import { Random } from "../../domain/random.js";
import { readings } from "../../domain/readings.js";
import { findStatements } from "../../domain/wording.js";
import { worldProblems } from "../../domain/world-problems.js";

describe("readings", () => {
  it("includes the last day of a window, across a leap day", () => {
    const { includes } = readings.window(30);
    expect([includes("2028-02-01", "2028-03-02"), includes("2028-02-01", "2028-03-03")]).toEqual([
      true,
      false,
    ]);
  });

  it("ends a wait on its last day", () => {
    const { isOver } = readings.wait(5);
    expect([isOver("2026-03-01", "2026-03-05"), isOver("2026-03-01", "2026-03-06")]).toEqual([
      false,
      true,
    ]);
  });

  it("includes the bound of a ceiling, a floor and a limit", () => {
    expect([500, 501].map(readings.ceiling(500).allows)).toEqual([true, false]);
    expect([499, 500].map(readings.floor(500).isMetBy)).toEqual([false, true]);
    expect([3, 4].map(readings.limit(3).allows)).toEqual([true, false]);
  });

  it("rounds half a cent up", () => {
    // 15% of 1,010 is 151.5, and of 1,009 is 151.35.
    expect([1010, 1009].map(readings.percent(15).of)).toEqual([152, 151]);
  });

  it("ends a period of months on the last day of a short month", () => {
    expect([addMonths("2025-08-31", 6), addMonths("2026-03-31", -1)]).toEqual([
      "2026-02-28",
      "2026-02-28",
    ]);
  });
});

describe("words", () => {
  it("spells money and dates", () => {
    expect([5, 99_900, 123_456_789].map(spellMoney)).toEqual(["$0.05", "$999.00", "$1,234,567.89"]);
    expect([spellDate("2026-03-04"), unspellDate("December 25, 1999")]).toEqual([
      "March 4, 2026",
      "1999-12-25",
    ]);
  });

  it("reads a value back from its sentence, and not from a longer number", () => {
    const fact = window({ topic: "t", values: [5, 15], wordings: ["Return it {} later."] });
    const found = findStatements(
      fact,
      "Return it at most 15 days later. Return it no more than 5 days later.",
    );
    expect(found.map(({ value }) => value)).toEqual([15, 5]);
  });

  it("offers every subset of a set's sizes", () => {
    const fact = set({
      topic: "t",
      items: { a: "ants", b: "bees", c: "cats" },
      sizes: [2, 3],
      wordings: [],
    });
    expect(fact.values.flatMap(fact.phrases)).toEqual([
      "ants and bees",
      "ants and cats",
      "bees and cats",
      "ants, bees and cats",
    ]);
  });
});

describe("randomness", () => {
  it("gives a sub-stream the same draws whatever was drawn before", () => {
    const used = new Random("7");
    used.digits(50);
    used.stream("other").digits(50);
    expect(used.stream("cases").digits(20)).toBe(new Random("7").stream("cases").digits(20));
  });

  it("tells seeds and stream paths apart", () => {
    const draws = [
      new Random("7"),
      new Random("07"),
      new Random("7").stream("a").stream("b"),
      new Random("7").stream("a/b"),
    ];
    expect(new Set(draws.map((random) => random.digits(20))).size).toBe(4);
  });
});

it("names what is wrong with a world's content", () => {
  const facts = {
    fee: amount({ topic: "the fee", values: [1, 2], wordings: ["It is {}.", "No slot."] }),
    law: rule({ topic: "the fee", wordings: ["A.", "B.", "C."] }),
  };
  expect(
    worldProblems({
      sections: [{ facts }],
      details: {},
      lacks: {},
      callerDetails: ["email"],
      journeys: [],
    }),
  ).toEqual([
    'fee needs 1 slots in "No slot."',
    "fee needs three or more wordings",
    "fee is an amount, and needs ten or more values",
    '"the fee" is used twice',
    "no detail is named email",
  ]);
});
