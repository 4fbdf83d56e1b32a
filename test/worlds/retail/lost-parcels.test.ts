import { describe, expect, it } from "vitest";
import { deskFor, history, scans } from "./service-desk.js";

const ask = deskFor("report_lost_parcel", {
  policy: {
    lostSilence: 5,
    lostDeliveredWindow: 6,
    lostDeliveredShare: 70,
    lostGoodwill: 800,
    lostReshipLead: 2,
    lostCeiling: 40_000,
    lostFrequency: 1,
  },
  details: { lost_remedy: "refund" },
});
const lastScanned = (day: string) => ({
  order: { status: "shipped", delivered_on: null } as const,
  records: scans([day, "in_transit"], ["2026-03-04", "picked_up"]),
});
const earlier = (count: number) => ({
  records: {
    lost_parcel_claims: history(count, { remedy: "refund", refund_cents: 3000, ships_on: null }),
  },
});

describe("a lost parcel", () => {
  it("is refunded with shipping and goodwill once the latest scan is old enough", async () => {
    // March 9 to March 14 is 5 days. 10000 + 500 + 800 = 11300.
    expect(await ask(lastScanned("2026-03-09"))).toEqual({
      wrote: { order_id: "ORD-1", remedy: "refund", refund_cents: 11_300, ships_on: null },
      told: [11_300],
    });
    expect(await ask(lastScanned("2026-03-10"))).toEqual({ declined: "too-early" });
  });

  it("gets a share of the subtotal if marked delivered, until the window ends", async () => {
    // March 8 to March 14 is 6 days. 70% of 4995 is 3496.5.
    expect(
      await ask({ item: { price_cents: 4995 }, order: { delivered_on: "2026-03-08" } }),
    ).toMatchObject({ told: [3497] });
    expect(await ask({ order: { delivered_on: "2026-03-07" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("is reshipped with no money if the customer prefers", async () => {
    expect(await ask({ details: { lost_remedy: "reship" } })).toMatchObject({
      wrote: { remedy: "reship", refund_cents: 0 },
      told: ["2026-03-16"],
    });
  });

  it("is escalated if somebody signed for it", async () => {
    expect(await ask({ records: scans(["2026-03-12", "signed_for"]) })).toEqual({
      escalated: "signed-for",
    });
  });

  it("is escalated a cent above the ceiling", async () => {
    // 70% of 40000 is 28000.
    expect(await ask({ item: { price_cents: 40_000 } })).toMatchObject({ told: [28_000] });
    expect(await ask({ item: { price_cents: 40_001 } })).toEqual({ escalated: "over-limit" });
  });

  it("is escalated after one earlier claim too many", async () => {
    expect(await ask(earlier(1))).toMatchObject({ told: [7000] });
    expect(await ask(earlier(2))).toEqual({ escalated: "too-frequent" });
  });

  it("is declined while the order is still in the warehouse", async () => {
    expect(await ask({ order: { status: "packed", delivered_on: null } })).toEqual({
      declined: "wrong-order-status",
    });
  });
});
