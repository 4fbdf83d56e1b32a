import { describe, expect, it } from "vitest";
import { deskFor, table } from "./service-desk.js";

const wallet = (balance_cents: number) => ({
  payment_methods: table("PM", [
    { customer_id: "CUS-1", kind: "card" as const, balance_cents: null },
    { customer_id: "CUS-1", kind: "paypal" as const, balance_cents: null },
    { customer_id: "CUS-1", kind: "installments" as const, balance_cents: null },
    { customer_id: "CUS-1", kind: "gift_balance" as const, balance_cents },
  ]),
});
const ask = deskFor("change_payment", {
  policy: {
    paymentWindow: 10,
    paymentPaypalFee: 175,
    paymentInstallmentFloor: 9000,
    paymentInstallmentShare: 3,
    paymentInstallmentWaiver: "gold",
    paymentGiftCap: 12_500,
    paymentSplitFee: 230,
  },
  records: wallet(20_000),
  details: { new_payment: "paypal" },
});
const installments = { new_payment: "installments" };
const gift = { new_payment: "gift_balance" };
const charge = (payment_method_id: string, amount_cents: number) => ({
  payment_method_id,
  amount_cents,
});

describe("a payment change", () => {
  it("moves the total to PayPal on the last day of the window, and is declined the day after", async () => {
    // March 4 to March 14 is 10 days. 10000 + 500 of shipping.
    expect(await ask()).toEqual({
      wrote: { order_id: "ORD-1", charges: [charge("PM-2", 10_500)], fee_cents: 175 },
      told: [175],
    });
    expect(await ask({ order: { placed_on: "2026-03-03" } })).toEqual({
      declined: "outside-window",
    });
  });

  it("counts shipping toward the floor for installments", async () => {
    // 8500 + 500 = 9000, and 3% of that is 270.
    expect(await ask({ item: { price_cents: 8500 }, details: installments })).toMatchObject({
      told: [270],
    });
    expect(await ask({ item: { price_cents: 8499 }, details: installments })).toEqual({
      declined: "below-minimum",
    });
  });

  it("rounds half a cent of the setup fee up, and waives it for a spared tier", async () => {
    // 3% of 10550 is 316.5.
    expect(await ask({ item: { price_cents: 10_050 }, details: installments })).toMatchObject({
      told: [317],
    });
    expect(await ask({ tier: "gold", details: installments })).toMatchObject({
      wrote: { fee_cents: 0 },
      told: [],
    });
  });

  it("is free when the gift balance covers everything", async () => {
    expect(await ask({ records: wallet(10_500), details: gift })).toMatchObject({
      wrote: { charges: [charge("PM-4", 10_500)], fee_cents: 0 },
    });
  });

  it("leaves on the card what the balance lacks", async () => {
    // 10500 - 4000 = 6500.
    expect(await ask({ records: wallet(4000), details: gift })).toMatchObject({
      wrote: { charges: [charge("PM-4", 4000), charge("PM-1", 6500)] },
      told: [230],
    });
  });

  it("leaves on the card what is over the cap", async () => {
    // 15500 - 12500 = 3000.
    expect(await ask({ item: { price_cents: 15_000 }, details: gift })).toMatchObject({
      wrote: { charges: [charge("PM-4", 12_500), charge("PM-1", 3000)] },
    });
  });
});
