import { describe, expect, it } from "vitest";
import { deskFor, table } from "./service-desk.js";

const usual = {
  customer_id: "CUS-1",
  balance_cents: 4000,
  issued_on: "2025-06-01",
  promotional: false,
};
const card = (changes: Partial<typeof usual>) => ({
  gift_cards: table("GC", [{ ...usual, ...changes }]),
});
const ask = deskFor("service_gift_card", {
  policy: {
    giftCashCeiling: 8000,
    giftCashWait: 30,
    giftCashShare: 5,
    giftPromotional: "replace",
    giftReplaceFee: 250,
    giftReplaceWaiver: "gold",
    giftReplaceLead: 7,
  },
  records: card({}),
  details: { gift_card_code: "GC-1", gift_card_action: "cash_out" },
});
const replace = { gift_card_action: "replace" };

describe("a gift card", () => {
  it("is cashed out on the day that the wait ends, and not the day before", async () => {
    // February 12 to March 14 is 30 days. 4000 - 200 = 3800.
    expect(await ask({ records: card({ issued_on: "2026-02-12" }) })).toEqual({
      wrote: { gift_card_code: "GC-1", action: "cash_out", amount_cents: 3800, arrives_on: null },
      told: [3800],
    });
    expect(await ask({ records: card({ issued_on: "2026-02-13" }) })).toEqual({
      declined: "too-early",
    });
  });

  it("has half a cent of its fee rounded up", async () => {
    // 5% of 2510 is 125.5, so 126. 2510 - 126 = 2384.
    expect(await ask({ records: card({ balance_cents: 2510 }) })).toMatchObject({ told: [2384] });
  });

  it("is escalated when the balance before the fee is over the ceiling", async () => {
    // 8000 - 400 = 7600.
    expect(await ask({ records: card({ balance_cents: 8000 }) })).toMatchObject({ told: [7600] });
    expect(await ask({ records: card({ balance_cents: 8001 }) })).toEqual({
      escalated: "over-limit",
    });
  });

  it("is replaced however new or full, less a fee that a spared tier skips", async () => {
    // 9000 - 250 = 8750. March 14 + 7 is March 21.
    const records = card({ balance_cents: 9000, issued_on: "2026-03-13" });
    expect(await ask({ records, details: replace })).toMatchObject({ told: [8750, "2026-03-21"] });
    expect(await ask({ records, details: replace, tier: "gold" })).toMatchObject({
      told: [9000, "2026-03-21"],
    });
  });

  it("is restricted as the policy says if it is promotional", async () => {
    const records = card({ promotional: true });
    expect(await ask({ records })).toEqual({ declined: "excluded-item" });
    expect(await ask({ records, details: replace })).toMatchObject({ told: [3750, "2026-03-21"] });
    expect(await ask({ records, policy: { giftPromotional: "both" } })).toMatchObject({
      told: [3800],
    });
    expect(
      await ask({ records, details: replace, policy: { giftPromotional: "neither" } }),
    ).toEqual({ declined: "excluded-item" });
  });

  it("is declined if it is somebody else's", async () => {
    expect(await ask({ records: card({ customer_id: "CUS-2", promotional: true }) })).toEqual({
      declined: "not-account-holder",
    });
  });
});
