import { describe, expect, it } from "vitest";
import { deskFor, history, table } from "./service-desk.js";

const ending = (ends_on: string) => ({ promotions: table("SAVE", [{ percent_off: 15, ends_on }]) });
const ask = deskFor("apply_promo_code", {
  policy: {
    promoWindow: 12,
    promoLapse: 3,
    promoLapsedShare: 50,
    promoClearance: "left_out",
    promoStacking: "declined",
    promoCap: 2500,
    promoFrequency: 1,
  },
  records: ending("2026-03-04"),
  details: { promo_code: "SAVE-1" },
});
const earlier = (count: number) => ({
  records: { promo_adjustments: history(count, { promo_code: "OLD", refund_cents: 300 }) },
});

describe("a missed promo code", () => {
  it("is paid on the last day of the window, and declined the day after", async () => {
    // March 2 to March 14 is 12 days. 15% of 10000 is 1500.
    expect(await ask({ order: { placed_on: "2026-03-02" } })).toEqual({
      wrote: { order_id: "ORD-1", promo_code: "SAVE-1", refund_cents: 1500 },
      told: [1500],
    });
    expect(await ask({ order: { placed_on: "2026-03-01" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("is scaled down once lapsed, with each step rounded, until it has expired", async () => {
    // Ordered on March 4. 15% of 4990 is 748.5, so 749, and 50% of that is 374.5, so 375.
    expect(await ask({ item: { price_cents: 4990 }, records: ending("2026-03-01") })).toMatchObject(
      { told: [375] },
    );
    expect(await ask({ records: ending("2026-02-28") })).toEqual({ declined: "code-expired" });
  });

  it("is capped last", async () => {
    // 15% of 30000 is 4500, and 50% of that is 2250, under the cap.
    expect(await ask({ item: { price_cents: 30_000 } })).toMatchObject({ told: [2500] });
    expect(
      await ask({ item: { price_cents: 30_000 }, records: ending("2026-03-03") }),
    ).toMatchObject({ told: [2250] });
  });

  it("counts clearance items only where the policy does", async () => {
    const otherItems = [{ price_cents: 4000, clearance: true }];
    expect(await ask({ otherItems })).toMatchObject({ told: [1500] });
    // 15% of 14000 is 2100.
    expect(await ask({ otherItems, policy: { promoClearance: "counted" } })).toMatchObject({
      told: [2100],
    });
    expect(await ask({ item: { clearance: true } })).toEqual({ declined: "excluded-item" });
  });

  it("is declined, escalated or honored on top of another code", async () => {
    const order = { promo_applied: true };
    expect(await ask({ order })).toEqual({ declined: "already-discounted" });
    expect(await ask({ order, policy: { promoStacking: "escalated" } })).toEqual({
      escalated: "already-discounted",
    });
    expect(await ask({ order, policy: { promoStacking: "honored" } })).toMatchObject({
      told: [1500],
    });
  });

  it("is escalated after one earlier adjustment too many", async () => {
    expect(await ask(earlier(1))).toMatchObject({ told: [1500] });
    expect(await ask(earlier(2))).toEqual({ escalated: "too-frequent" });
  });
});
