import { z } from "zod";
import { addressSchema } from "./address.js";
import { cents, day } from "./fields.js";

export const customerSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  date_of_birth: day,
  zip_code: z.string().describe("The billing ZIP code."),
  card_last_four: z.string().describe("Of the card on file."),
  tier: z.enum(["basic", "silver", "gold"]).describe("The loyalty tier."),
  address: addressSchema.describe("The default shipping address."),
});

export const paymentMethodSchema = z.object({
  id: z.string(),
  customer_id: z.string(),
  kind: z
    .enum(["card", "paypal", "installments", "gift_balance"])
    .describe("An account has at most one of each kind. `card` is the card on file."),
  balance_cents: cents.nullable().describe("What a gift balance holds. Null for other kinds."),
});

export const giftCardSchema = z.object({
  id: z.string().describe("The code printed on the card and on its receipt."),
  customer_id: z.string().describe("The account that it is registered to."),
  balance_cents: cents,
  issued_on: day,
  promotional: z.boolean().describe("The store gave it away, and nobody paid for it."),
});

export const pointBatchSchema = z.object({
  id: z.string(),
  customer_id: z.string(),
  points: z.int().min(0),
  earned_on: day,
});

export type Account = z.infer<typeof customerSchema>;
export type PaymentMethod = z.infer<typeof paymentMethodSchema>;
export type GiftCard = z.infer<typeof giftCardSchema>;
export type PointBatch = z.infer<typeof pointBatchSchema>;
