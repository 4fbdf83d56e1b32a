import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("upgrade_shipping", {
  policy: {
    upgradeStandardExpress: 795,
    upgradeStandardOvernight: 2495,
    upgradeExpressOvernight: 1500,
    upgradeGoldDiscount: 10,
    upgradeFreeFloor: 25_000,
    upgradeGrounded: ["furniture", "garden"],
    upgradeExpressLead: 3,
  },
  order: { status: "packed", delivered_on: null },
  details: { new_speed: "express" },
});
const overnight = { new_speed: "overnight" };

describe("a shipping upgrade", () => {
  it("has the price and the date of its pair of speeds", async () => {
    expect(await ask()).toEqual({
      wrote: { order_id: "ORD-1", speed: "express", charge_cents: 795, promised_on: "2026-03-17" },
      told: [795, "2026-03-17"],
    });
    expect(await ask({ details: overnight })).toMatchObject({ told: [2495, "2026-03-15"] });
    expect(await ask({ order: { speed: "express" }, details: overnight })).toMatchObject({
      told: [1500, "2026-03-15"],
    });
  });

  it("rounds the gold discount up before taking it off", async () => {
    // 10% of 795 is 79.5, so 80. 795 - 80 = 715.
    expect(await ask({ tier: "gold" })).toMatchObject({ told: [715, "2026-03-17"] });
    expect(await ask({ tier: "silver" })).toMatchObject({ told: [795, "2026-03-17"] });
  });

  it("is free from the floor up, but only to express", async () => {
    expect(await ask({ item: { price_cents: 25_000 } })).toMatchObject({ told: ["2026-03-17"] });
    expect(await ask({ item: { price_cents: 24_999 } })).toMatchObject({
      told: [795, "2026-03-17"],
    });
    expect(await ask({ item: { price_cents: 25_000 }, details: overnight })).toMatchObject({
      told: [2495, "2026-03-15"],
    });
  });

  it("is barred from overnight by any one grounded item", async () => {
    expect(await ask({ otherItems: [{ category: "garden" }], details: overnight })).toEqual({
      declined: "excluded-item",
    });
    expect(await ask({ otherItems: [{ category: "garden" }] })).toMatchObject({
      told: [795, "2026-03-17"],
    });
  });

  it("is declined when it is no faster, or the order has shipped", async () => {
    expect(await ask({ order: { speed: "overnight" } })).toEqual({ declined: "no-change" });
    expect(await ask({ order: { status: "shipped" } })).toEqual({ declined: "wrong-order-status" });
  });
});
