import { describe, expect, it } from "vitest";
import { deskFor, table } from "./service-desk.js";

const variant = { item_id: "ITM-1", stock: "in_stock" } as const;
const ask = deskFor("exchange_item", {
  policy: {
    exchangeWindow: 20,
    exchangeClearance: "declined",
    exchangeFee: 450,
    exchangeFeeWaiver: "both",
    exchangeAbsorbed: 500,
    exchangeStockLead: 3,
    exchangeBackorderLead: 20,
  },
  records: {
    variants: table("VAR", [
      { ...variant, color: "black", price_cents: 9000 },
      { ...variant, color: "white", price_cents: 10_500 },
      { ...variant, color: "navy", price_cents: 10_501 },
      { ...variant, color: "green", price_cents: 10_000, stock: "backordered" },
      { ...variant, color: "red", price_cents: 10_000, stock: "discontinued" },
    ]),
  },
  details: { condition: "opened", color: "black" },
});

describe("an exchange", () => {
  it("costs the whole fee for a cheaper variant, up to the last day of the window", async () => {
    // February 22 to March 14 is 6 + 14 = 20 days. March 14 + 3 is March 17.
    expect(await ask({ order: { delivered_on: "2026-02-22" } })).toEqual({
      wrote: {
        order_id: "ORD-1",
        item_id: "ITM-1",
        variant_id: "VAR-1",
        charge_cents: 450,
        ships_on: "2026-03-17",
      },
      told: [450, "2026-03-17"],
    });
    expect(await ask({ order: { delivered_on: "2026-02-21" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("bills all of a difference that is a cent over what the store absorbs", async () => {
    expect(await ask({ details: { color: "white" } })).toMatchObject({ told: [450, "2026-03-17"] });
    // 450 + 501 = 951.
    expect(await ask({ details: { color: "navy" } })).toMatchObject({ told: [951, "2026-03-17"] });
  });

  it("waives the fee but not the difference for a spared tier", async () => {
    expect(await ask({ tier: "silver", details: { color: "navy" } })).toMatchObject({
      told: [501, "2026-03-17"],
    });
  });

  it("ships later when the variant is backordered", async () => {
    // March 14 + 20 is April 3.
    expect(await ask({ details: { color: "green" } })).toMatchObject({ told: [450, "2026-04-03"] });
  });

  it("is declined for a discontinued variant or a used item", async () => {
    expect(await ask({ details: { color: "red" } })).toEqual({ declined: "out-of-stock" });
    expect(await ask({ details: { condition: "used" } })).toEqual({ declined: "item-condition" });
  });

  it("takes clearance items only where the policy does", async () => {
    expect(await ask({ item: { clearance: true } })).toEqual({ declined: "excluded-item" });
    expect(
      await ask({ item: { clearance: true }, policy: { exchangeClearance: "allowed" } }),
    ).toMatchObject({ told: [450, "2026-03-17"] });
  });
});
