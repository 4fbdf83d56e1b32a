import { describe, expect, it } from "vitest";
import { deskFor, scans } from "./service-desk.js";

const ask = deskFor("report_late_delivery", {
  policy: {
    lateStandard: 500,
    lateExpress: 1000,
    lateOvernight: 2000,
    lateThreshold: 2,
    lateSevere: 7,
    lateSevereShare: 15,
    lateCombination: "both",
    lateExcused: ["weather", "strike"],
  },
  order: { promised_on: "2026-03-10", delivered_on: "2026-03-12" },
});
const severe = { promised_on: "2026-03-05" };

describe("a late delivery", () => {
  it("is credited from the threshold on", async () => {
    expect(await ask()).toEqual({ wrote: { order_id: "ORD-1", credit_cents: 500 }, told: [500] });
    expect(await ask({ order: { promised_on: "2026-03-11" } })).toEqual({
      declined: "below-minimum",
    });
  });

  it("has the flat credit of its speed", async () => {
    expect(await ask({ order: { speed: "express" } })).toMatchObject({ told: [1000] });
    expect(await ask({ order: { speed: "overnight" } })).toMatchObject({ told: [2000] });
  });

  it("turns severe on the day, with half a cent rounded up", async () => {
    // March 5 to March 12 is 7 days. 15% of 4990 is 748.5, and 749 + 500 = 1249.
    expect(await ask({ item: { price_cents: 4990 }, order: severe })).toMatchObject({
      told: [1249],
    });
    expect(await ask({ order: { promised_on: "2026-03-06" } })).toMatchObject({ told: [500] });
  });

  it("takes the percentage instead, or the larger credit, where the policy says", async () => {
    // 15% of 10000 is 1500: more than the standard credit, and less than the overnight one.
    const order = { ...severe, speed: "overnight" } as const;
    expect(await ask({ order, policy: { lateCombination: "instead" } })).toMatchObject({
      told: [1500],
    });
    expect(await ask({ order, policy: { lateCombination: "larger" } })).toMatchObject({
      told: [2000],
    });
    expect(await ask({ order: severe, policy: { lateCombination: "larger" } })).toMatchObject({
      told: [1500],
    });
  });

  it("is declined only for an excused cause", async () => {
    expect(await ask({ records: scans(["2026-03-08", "delayed", "strike"]) })).toEqual({
      declined: "not-covered",
    });
    expect(await ask({ records: scans(["2026-03-08", "delayed", "missort"]) })).toMatchObject({
      told: [500],
    });
  });

  it("is declined until the order has arrived", async () => {
    expect(await ask({ order: { status: "shipped", delivered_on: null } })).toEqual({
      declined: "wrong-order-status",
    });
  });
});
