import { z } from "zod";
import { cents, day, onItem, refundTarget } from "./fields.js";

/** By table: what is sent to file a request about an item that has arrived. */
export const afterSale = {
  returns: z.strictObject({
    ...onItem,
    refund_cents: cents.describe("What the customer gets back, after any fees."),
    refund_to: refundTarget,
  }),
  exchanges: z.strictObject({
    ...onItem,
    variant_id: z.string().describe("The variant to send."),
    charge_cents: cents.describe("All that the customer pays for the exchange. 0 if nothing."),
    ships_on: day.describe("When the new item ships."),
  }),
  damage_reports: z.strictObject({
    ...onItem,
    remedy: z.enum(["partial_refund", "spare_parts", "replacement", "full_refund"]),
    refund_cents: cents.describe("0 unless the remedy is a refund."),
    ships_on: day.nullable().describe("When the parts or the replacement ship. Null for a refund."),
    send_back: z.boolean().describe("The customer has to send the damaged item back."),
  }),
  warranty_claims: z.strictObject({
    ...onItem,
    remedy: z.enum(["repair", "store_credit"]),
    charge_cents: cents.describe("What the customer pays for a repair. 0 for store credit."),
    credit_cents: cents.describe("The store credit that the customer gets. 0 for a repair."),
  }),
};
