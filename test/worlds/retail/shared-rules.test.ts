import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("return_item", {
  policy: {
    identityAfterSale: ["phone", "date_of_birth"],
    returnWindow: 30,
    returnLabelFee: 500,
    returnCeiling: 40_000,
    returnFrequency: 2,
  },
  details: { condition: "unopened" },
});
const late = { delivered_on: "2026-01-05" };

describe("any request", () => {
  it("is declined when one of two required details is wrong", async () => {
    expect(await ask({ caller: { date_of_birth: "1980-05-18" } })).toEqual({
      declined: "identity-failed",
    });
  });

  it("ignores a wrong detail that only other requests require", async () => {
    // 10000 - 500 = 9500.
    expect(await ask({ caller: { zip_code: "99999" } })).toMatchObject({ told: [9500] });
  });

  it("fails on identity before ownership", async () => {
    expect(
      await ask({ caller: { phone: "937-555-0100" }, order: { customer_id: "CUS-2" } }),
    ).toEqual({ declined: "identity-failed" });
  });

  it("fails on ownership before its own grounds", async () => {
    expect(await ask({ order: { ...late, customer_id: "CUS-2" } })).toEqual({
      declined: "not-account-holder",
    });
  });

  it("is declined when there are also grounds to escalate", async () => {
    expect(await ask({ order: late, item: { price_cents: 90_000 } })).toEqual({
      declined: "outside-window",
    });
  });

  it("finds the order by an item's name when the number is missing", async () => {
    // 3000 - 500 = 2500.
    expect(
      await ask({
        otherItems: [{ name: "Parka", price_cents: 3000 }],
        details: { order_id: null, item: "Parka" },
      }),
    ).toMatchObject({ wrote: { order_id: "ORD-1", item_id: "ITM-2" }, told: [2500] });
  });
});
