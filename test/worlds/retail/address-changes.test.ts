import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("change_address", {
  policy: {
    addressRelabelFee: 300,
    addressRelabelWaiver: "gold",
    addressRerouteFee: 1225,
    addressFixedSpeed: ["overnight"],
    addressRemoteSurcharge: 2000,
    addressStateDelay: 3,
    addressCeiling: 40_000,
  },
  order: { status: "processing", promised_on: "2026-03-30", delivered_on: null },
  details: { new_address: "7 Oak Lane, Toledo, OH 43604" },
});
const texas = { new_address: "7 Oak Lane, Waco, TX 76701" };

describe("an address change", () => {
  it("is free within the state while processing, whatever the order is worth", async () => {
    expect(await ask({ item: { price_cents: 90_000 } })).toEqual({
      wrote: {
        order_id: "ORD-1",
        street: "7 Oak Lane",
        city: "Toledo",
        state: "OH",
        zip_code: "43604",
        fee_cents: 0,
        promised_on: "2026-03-30",
      },
      told: [],
    });
  });

  it("waives relabeling for a spared tier, but not rerouting", async () => {
    expect(await ask({ order: { status: "packed" } })).toMatchObject({ told: [300] });
    expect(await ask({ order: { status: "packed" }, tier: "gold" })).toMatchObject({ told: [] });
    expect(await ask({ order: { status: "shipped" }, tier: "gold" })).toMatchObject({
      told: [1225],
    });
  });

  it("adds the surcharge and the delay for Hawaii", async () => {
    // 300 + 2000 = 2300. March 30 + 3 is April 2.
    expect(
      await ask({
        order: { status: "packed" },
        details: { new_address: "7 Oak Lane, Hilo, HI 96720" },
      }),
    ).toMatchObject({ told: [2300, "2026-04-02"] });
  });

  it("is declined after delivery, and in transit at the fixed speed", async () => {
    expect(await ask({ order: { status: "delivered" } })).toEqual({
      declined: "wrong-order-status",
    });
    expect(await ask({ order: { status: "shipped", speed: "overnight" } })).toEqual({
      declined: "wrong-order-status",
    });
    expect(await ask({ order: { status: "packed", speed: "overnight" } })).toMatchObject({
      told: [300],
    });
  });

  it("is escalated out of state a cent above the ceiling", async () => {
    expect(await ask({ item: { price_cents: 40_000 }, details: texas })).toMatchObject({
      told: ["2026-04-02"],
    });
    expect(await ask({ item: { price_cents: 40_001 }, details: texas })).toEqual({
      escalated: "over-limit",
    });
  });
});
