import { z } from "zod";
import { unordered } from "../../../domain/rows.js";
import { addressFields } from "./address.js";
import { cents, day, onOrder } from "./fields.js";

const charge = z.strictObject({ payment_method_id: z.string(), amount_cents: z.int().min(1) });

/** By table: what is sent to file a change to an order. */
export const orderChanges = {
  cancellations: z.strictObject({
    ...onOrder,
    item_ids: unordered(z.array(z.string()).min(1)).describe(
      "The items to cancel, in any order. To cancel the whole order, list them all.",
    ),
    refund_cents: cents.describe("All that the customer gets back, after any fee."),
  }),
  address_changes: z.strictObject({
    ...onOrder,
    ...addressFields,
    fee_cents: cents.describe("All that the customer pays for the change. 0 if nothing."),
    promised_on: day.describe(
      "The promised delivery date after the change. If it does not move, send the order's own.",
    ),
  }),
  payment_changes: z.strictObject({
    ...onOrder,
    charges: unordered(z.array(charge).min(1)).describe(
      "How the order is paid from now on: one entry for each method that pays something, in any " +
        "order. They add up to the subtotal plus shipping, and leave the fee out.",
    ),
    fee_cents: cents.describe("The fee for the change, which is billed separately. 0 if none."),
  }),
  shipping_upgrades: z.strictObject({
    ...onOrder,
    speed: z.enum(["express", "overnight"]).describe("The new speed."),
    charge_cents: cents.describe("What the customer pays for the upgrade. 0 if nothing."),
    promised_on: day.describe("The new promised delivery date."),
  }),
};
