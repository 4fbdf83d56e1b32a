import { z } from "zod";
import { cents, day, onItem, onOrder, printedCode, refundTarget } from "./fields.js";

/** By table: what is sent to file a request for money or credit. */
export const credits = {
  price_matches: z.strictObject({
    ...onItem,
    refund_cents: cents.describe("What the customer gets back."),
    refund_to: refundTarget,
  }),
  promo_adjustments: z.strictObject({
    ...onOrder,
    promo_code: printedCode,
    refund_cents: cents.describe("What the customer gets back."),
  }),
  lost_parcel_claims: z.strictObject({
    ...onOrder,
    remedy: z.enum(["refund", "reship"]),
    refund_cents: cents.describe("All that the customer gets back. 0 for a reshipment."),
    ships_on: day.nullable().describe("When the order ships again. Null for a refund."),
  }),
  late_delivery_credits: z.strictObject({
    ...onOrder,
    credit_cents: cents.describe("All the store credit that the customer gets."),
  }),
  gift_card_requests: z.strictObject({
    gift_card_code: printedCode,
    action: z.enum(["cash_out", "replace"]),
    amount_cents: cents.describe("The payout, or the new card's balance, after any fee."),
    arrives_on: day.nullable().describe("When the new card arrives. Null for a cash-out."),
  }),
  point_redemptions: z.strictObject({
    customer_id: z.string(),
    points: z.int().min(1).describe("How many points are spent."),
    credit_cents: cents.describe("All the store credit that the customer gets for them."),
  }),
};
