import { describe, expect, it } from "vitest";
import { deskFor } from "./service-desk.js";

const ask = deskFor("match_price", {
  policy: {
    matchRivalWindow: 11,
    matchOwnWindow: 22,
    matchRivals: ["cartwell", "dealport", "shoplark"],
    matchFloor: 500,
    matchRivalShare: 75,
    matchRivalCap: 3000,
    matchOwnRefund: "store_credit",
  },
  details: { seller: "cartwell", lower_price: 8000 },
});
const own = { seller: "own_site", lower_price: 4000 };

describe("a price match", () => {
  it("pays a share of a rival's difference until the last day of the window", async () => {
    // March 3 to March 14 is 11 days. 75% of 2000 is 1500.
    expect(await ask({ order: { placed_on: "2026-03-03" } })).toMatchObject({
      wrote: { refund_cents: 1500, refund_to: "original_payment" },
      told: [1500],
    });
    expect(await ask({ order: { placed_on: "2026-03-02" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("pays all of the store's own drop, uncapped, in a window of its own", async () => {
    // February 20 to March 14 is 8 + 14 = 22 days. 10000 - 4000 = 6000.
    expect(await ask({ order: { placed_on: "2026-02-20" }, details: own })).toMatchObject({
      wrote: { refund_to: "store_credit" },
      told: [6000],
    });
    expect(await ask({ order: { placed_on: "2026-02-19" }, details: own })).toEqual({
      declined: "outside-window",
    });
  });

  it("rounds half a cent up", async () => {
    // 75% of 1002 is 751.5.
    expect(await ask({ details: { lower_price: 8998 } })).toMatchObject({ told: [752] });
  });

  it("applies the cap after the share", async () => {
    // 75% of 5000 is 3750.
    expect(await ask({ details: { lower_price: 5000 } })).toMatchObject({ told: [3000] });
  });

  it("holds the full difference against the floor", async () => {
    // 75% of 500 is 375.
    expect(await ask({ details: { lower_price: 9500 } })).toMatchObject({ told: [375] });
    expect(await ask({ details: { lower_price: 9501 } })).toEqual({ declined: "below-minimum" });
  });

  it("is declined for a rival that is not listed", async () => {
    expect(await ask({ details: { seller: "bargain_barn" } })).toEqual({
      declined: "unlisted-seller",
    });
  });
});
