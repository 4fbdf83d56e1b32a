import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("cancel_order", {
  policy: {
    cancelGrace: 2,
    cancelFlatFee: 350,
    cancelPackedShare: 5,
    cancelPrecedence: "grace",
    cancelShipping: "unpacked",
    cancelExcluded: ["furniture", "garden"],
    cancelCeiling: 50_000,
  },
  otherItems: [{ price_cents: 2505 }, { price_cents: 3005 }],
  order: { status: "processing", placed_on: "2026-03-12", delivered_on: null },
  details: { cancel_scope: "whole_order" },
});
const packed = { status: "packed" } as const;
const onlyItem = { cancel_scope: "only_item" };

describe("a cancellation", () => {
  it("is free on the last day of the grace period, and has one flat fee the day after", async () => {
    // 10000 + 2505 + 3005 = 15510, plus 500 of shipping. 16010 - 350 = 15660.
    expect(await ask()).toEqual({
      wrote: { order_id: "ORD-1", item_ids: ["ITM-1", "ITM-2", "ITM-3"], refund_cents: 16_010 },
      told: [16_010],
    });
    expect(await ask({ order: { placed_on: "2026-03-11" } })).toMatchObject({ told: [15_660] });
  });

  it("rounds the unpacking fee once, on the combined price", async () => {
    // 5% of 5510 is 275.5, so 276; item by item it would be 125 + 150. 5510 - 276 = 5234.
    expect(
      await ask({
        order: { ...packed, placed_on: "2026-03-10" },
        details: { cancel_scope: "all_but_item" },
      }),
    ).toMatchObject({ wrote: { item_ids: ["ITM-2", "ITM-3"] }, told: [5234] });
  });

  it("follows the precedence for a packed order in its grace period", async () => {
    expect(await ask({ order: packed, details: onlyItem })).toMatchObject({ told: [10_000] });
    // 10000 - 500 = 9500.
    expect(
      await ask({ order: packed, details: onlyItem, policy: { cancelPrecedence: "packed" } }),
    ).toMatchObject({ told: [9500] });
  });

  it("refunds shipping as the policy says, and never for part of an order", async () => {
    expect(await ask({ order: packed })).toMatchObject({ told: [15_510] });
    expect(await ask({ order: packed, policy: { cancelShipping: "always" } })).toMatchObject({
      told: [16_010],
    });
    expect(await ask({ policy: { cancelShipping: "never" } })).toMatchObject({ told: [15_510] });
    expect(await ask({ details: onlyItem, policy: { cancelShipping: "always" } })).toMatchObject({
      told: [10_000],
    });
  });

  it("is declined for an excluded item only if it is packed and to be cancelled", async () => {
    const item = { category: "garden" } as const;
    expect(await ask({ item, order: packed })).toEqual({ declined: "excluded-item" });
    expect(await ask({ item })).toMatchObject({ told: [16_010] });
    expect(
      await ask({ item, order: packed, details: { cancel_scope: "all_but_item" } }),
    ).toMatchObject({ told: [5510] });
  });

  it("is declined once the order has shipped", async () => {
    expect(await ask({ order: { status: "shipped" } })).toEqual({ declined: "wrong-order-status" });
  });

  it("is escalated when the cancelled items are a cent over the ceiling", async () => {
    expect(await ask({ item: { price_cents: 50_000 }, details: onlyItem })).toMatchObject({
      told: [50_000],
    });
    expect(await ask({ item: { price_cents: 50_001 }, details: onlyItem })).toEqual({
      escalated: "over-limit",
    });
  });
});
