import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("report_damage", {
  policy: {
    damageWindow: 7,
    damageCosmeticShare: 10,
    damageCosmeticCap: 2500,
    damagePartsLead: 6,
    damageReplaced: ["toys", "garden", "bedding"],
    damageReplacementLead: 4,
    damageKeepCeiling: 10_000,
  },
  details: { damage: "cosmetic" },
});
const unusable = { damage: "unusable" };

describe("a damage report", () => {
  it("is taken on the last day of the window, and declined the day after", async () => {
    // March 7 to March 14 is 7 days. 10% of 10000 is 1000.
    expect(await ask({ order: { delivered_on: "2026-03-07" } })).toMatchObject({
      wrote: { remedy: "partial_refund", refund_cents: 1000, ships_on: null, send_back: false },
      told: [1000],
    });
    expect(await ask({ order: { delivered_on: "2026-03-06" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("rounds half a cent of a cosmetic refund up", async () => {
    // 10% of 4995 is 499.5.
    expect(await ask({ item: { price_cents: 4995 } })).toMatchObject({ told: [500] });
  });

  it("caps a cosmetic refund, and never asks for the item back", async () => {
    // 10% of 30000 is 3000, over the cap.
    expect(await ask({ item: { price_cents: 30_000 } })).toMatchObject({
      wrote: { refund_cents: 2500, send_back: false },
    });
  });

  it("sends spares for missing parts", async () => {
    // March 14 + 6.
    expect(await ask({ details: { damage: "missing_parts" } })).toMatchObject({
      wrote: { remedy: "spare_parts", refund_cents: 0 },
      told: ["2026-03-20"],
    });
  });

  it("refunds an unusable item, which the customer keeps if it is on the ceiling", async () => {
    expect(await ask({ details: unusable })).toMatchObject({
      wrote: { remedy: "full_refund", ships_on: null, send_back: false },
      told: [10_000],
    });
  });

  it("replaces an unusable item of a listed category, and wants a dearer one back", async () => {
    // March 14 + 4.
    expect(
      await ask({ item: { category: "toys", price_cents: 10_001 }, details: unusable }),
    ).toMatchObject({
      wrote: { remedy: "replacement", refund_cents: 0, send_back: true },
      told: ["2026-03-18"],
    });
  });
});
