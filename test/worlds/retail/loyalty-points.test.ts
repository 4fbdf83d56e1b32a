import { describe, expect, it } from "vitest";
import { deskFor, table } from "./service-desk.js";

const earned = (...batches: [points: number, earned_on: string][]) => ({
  point_batches: table(
    "BAT",
    batches.map(([points, earned_on]) => ({ customer_id: "CUS-1", points, earned_on })),
  ),
});
const ask = deskFor("redeem_points", {
  policy: {
    pointsBasic: 50,
    pointsSilver: 125,
    pointsGold: 150,
    pointsHold: 10,
    pointsLife: 12,
    pointsBonusFloor: 2250,
    pointsBonusShare: 7,
  },
  records: earned([2000, "2025-12-01"]),
  details: { points: null },
});

describe("a points redemption", () => {
  it("takes a batch on the day that its hold ends, and not the day before", async () => {
    // March 4 to March 14 is 10 days. 6 hundreds at 50 is 300.
    expect(await ask({ records: earned([600, "2026-03-04"], [300, "2026-03-05"]) })).toEqual({
      wrote: { customer_id: "CUS-1", points: 600, credit_cents: 300 },
      told: [300],
    });
  });

  it("takes a batch on the last day of its life, and not the day after", async () => {
    expect(await ask({ records: earned([800, "2025-03-14"], [300, "2025-03-13"]) })).toMatchObject({
      wrote: { points: 800 },
    });
  });

  it("pays the tier's rate, with the bonus from the floor up", async () => {
    // 17 x 125 = 2125. 18 x 125 = 2250, and 7% of that is 157.5, so 158.
    expect(await ask({ tier: "silver", details: { points: 1700 } })).toMatchObject({
      told: [2125],
    });
    expect(await ask({ tier: "silver", details: { points: 1800 } })).toMatchObject({
      told: [2408],
    });
    // 20 x 150 = 3000, and 7% of that is 210.
    expect(await ask({ tier: "gold" })).toMatchObject({ told: [3210] });
  });

  it("is declined for more points than can be spent", async () => {
    // 20 x 50 = 1000.
    expect(await ask({ details: { points: 2000 } })).toMatchObject({ told: [1000] });
    expect(await ask({ details: { points: 2100 } })).toEqual({ declined: "insufficient-points" });
  });

  it("is declined for all the points when none can be spent", async () => {
    expect(await ask({ records: earned([900, "2026-03-13"]) })).toEqual({
      declined: "insufficient-points",
    });
  });
});
