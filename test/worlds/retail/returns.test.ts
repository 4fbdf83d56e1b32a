import { describe, expect, it } from "vitest";
import { deskFor, history } from "./service-desk.js";

const ask = deskFor("return_item", {
  policy: {
    returnWindow: 30,
    returnExcluded: ["beauty", "toys"],
    returnRestockingFee: 15,
    returnRestockingWaiver: "gold",
    returnLabelFee: 595,
    returnClearanceRefund: "store_credit",
    returnCeiling: 40_000,
    returnFrequency: 2,
  },
  details: { condition: "unopened" },
});
const earlier = (count: number) => ({
  records: {
    returns: history(count, { item_id: "ITM-0", refund_cents: 2500, refund_to: "store_credit" }),
  },
});
const opened = { condition: "opened" };

describe("a return", () => {
  it("is refunded less the label on the last day of the window, and declined the day after", async () => {
    // February 12 to March 14 is 16 + 14 = 30 days. 10000 - 595 = 9405.
    expect(await ask({ order: { delivered_on: "2026-02-12" } })).toEqual({
      wrote: {
        order_id: "ORD-1",
        item_id: "ITM-1",
        refund_cents: 9405,
        refund_to: "original_payment",
      },
      told: [9405],
    });
    expect(await ask({ order: { delivered_on: "2026-02-11" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("rounds half a cent of the restocking fee up", async () => {
    // 15% of 4990 is 748.5, so 749. 4990 - 749 - 595 = 3646.
    expect(await ask({ item: { price_cents: 4990 }, details: opened })).toMatchObject({
      told: [3646],
    });
  });

  it("spares only the waived tiers the restocking fee", async () => {
    // 10000 - 595 = 9405, and 9405 - 1500 = 7905.
    expect(await ask({ tier: "gold", details: opened })).toMatchObject({ told: [9405] });
    expect(await ask({ tier: "silver", details: opened })).toMatchObject({ told: [7905] });
    expect(
      await ask({ tier: "silver", details: opened, policy: { returnRestockingWaiver: "both" } }),
    ).toMatchObject({ told: [9405] });
    expect(
      await ask({ tier: "gold", details: opened, policy: { returnRestockingWaiver: "none" } }),
    ).toMatchObject({ told: [7905] });
  });

  it("excludes a category only once the item is opened", async () => {
    expect(await ask({ item: { category: "toys" } })).toMatchObject({ told: [9405] });
    expect(await ask({ item: { category: "toys" }, details: opened })).toEqual({
      declined: "excluded-item",
    });
  });

  it("sends a clearance refund where the policy says", async () => {
    expect(await ask({ item: { clearance: true } })).toMatchObject({
      wrote: { refund_to: "store_credit" },
    });
  });

  it("is declined for a used item or an undelivered order", async () => {
    expect(await ask({ details: { condition: "used" } })).toEqual({ declined: "item-condition" });
    expect(await ask({ order: { status: "shipped", delivered_on: null } })).toEqual({
      declined: "wrong-order-status",
    });
  });

  it("is escalated a cent above the ceiling", async () => {
    // 40000 - 595 = 39405.
    expect(await ask({ item: { price_cents: 40_000 } })).toMatchObject({ told: [39_405] });
    expect(await ask({ item: { price_cents: 40_001 } })).toEqual({ escalated: "over-limit" });
  });

  it("is escalated after one earlier return too many", async () => {
    expect(await ask(earlier(2))).toMatchObject({ told: [9405] });
    expect(await ask(earlier(3))).toEqual({ escalated: "too-frequent" });
  });
});
