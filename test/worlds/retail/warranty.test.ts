import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("claim_warranty", {
  policy: {
    warrantyElectronics: 6,
    warrantyKitchen: 12,
    warrantyFurniture: 24,
    warrantyRepairFloor: 10_000,
    warrantyServiceFee: 1500,
    warrantyCreditShare: 50,
    warrantyAccidentShare: 35,
  },
  details: { fault_cause: "defect" },
});

describe("a warranty claim", () => {
  it("gets a repair on the last day of the warranty, and is declined the day after", async () => {
    expect(await ask({ order: { delivered_on: "2025-03-14" } })).toMatchObject({
      wrote: { remedy: "repair", charge_cents: 1500, credit_cents: 0 },
      told: [1500],
    });
    expect(await ask({ order: { delivered_on: "2025-03-13" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("has the length of the item's own category", async () => {
    // Seven and 23 months ago.
    expect(
      await ask({ item: { category: "electronics" }, order: { delivered_on: "2025-08-14" } }),
    ).toEqual({ declined: "outside-window" });
    expect(
      await ask({ item: { category: "furniture" }, order: { delivered_on: "2024-04-14" } }),
    ).toMatchObject({ told: [1500] });
  });

  it("is credited a cent below the repair floor, with half a cent rounded up", async () => {
    // 50% of 9999 is 4999.5.
    expect(await ask({ item: { price_cents: 9999 } })).toMatchObject({
      wrote: { remedy: "store_credit", charge_cents: 0, credit_cents: 5000 },
      told: [5000],
    });
  });

  it("repairs even a cheap item after an accident, without the service fee", async () => {
    // 35% of 4000 is 1400.
    expect(
      await ask({ item: { price_cents: 4000 }, details: { fault_cause: "accident" } }),
    ).toMatchObject({ wrote: { remedy: "repair" }, told: [1400] });
  });

  it("is declined for wear, and for a category with no warranty", async () => {
    expect(await ask({ details: { fault_cause: "wear" } })).toEqual({ declined: "not-covered" });
    expect(await ask({ item: { category: "garden" } })).toEqual({ declined: "excluded-item" });
  });
});
