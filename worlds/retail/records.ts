import { z } from "zod";

export const cents = z.int().min(0);
const day = z.iso.date();

export const categories = {
  electronics: "electronics",
  kitchen: "kitchen",
  furniture: "furniture",
  bedding: "bedding",
  clothing: "clothing",
  toys: "toys",
  garden: "garden",
  beauty: "beauty",
} as const;
export type Category = keyof typeof categories;

export const customerSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  date_of_birth: day,
  zip_code: z.string().describe("The billing ZIP code."),
  card_last_four: z.string().describe("Of the card on file."),
  tier: z.enum(["basic", "silver", "gold"]).describe("The loyalty tier."),
});

export const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  category: z.enum(Object.keys(categories) as Category[]),
  price_cents: cents.describe("What the customer paid for it."),
  clearance: z.boolean().describe("It was sold as a clearance item."),
});

export const orderSchema = z.object({
  id: z.string(),
  customer_id: z.string(),
  status: z.enum(["processing", "packed", "shipped", "delivered", "cancelled"]),
  placed_on: day,
  delivered_on: day.nullable(),
  items: z.array(itemSchema),
});

export const returnSchema = z.object({
  id: z.string().describe("The reference."),
  customer_id: z.string(),
  order_id: z.string(),
  item_id: z.string(),
  refund_cents: cents,
  refund_to: z.enum(["original_payment", "store_credit"]),
  opened_on: day,
});

export type Account = z.infer<typeof customerSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Order = z.infer<typeof orderSchema>;

export type RetailRecords = {
  customers: Record<string, Account>;
  orders: Record<string, Order>;
  returns: Record<string, z.infer<typeof returnSchema>>;
};

export function emptyRecords(): RetailRecords {
  return { customers: {}, orders: {}, returns: {} };
}
