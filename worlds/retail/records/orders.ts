import { z } from "zod";
import { addressSchema } from "./address.js";
import { cents, day } from "./fields.js";
import { categories } from "./products.js";

export const speeds = { standard: "standard", express: "express", overnight: "overnight" } as const;

/** With the words that the documents use for them. */
export const delayCauses = {
  weather: "severe weather",
  strike: "a carrier strike",
  road_closure: "a road closure",
  missort: "a missort",
  vehicle_breakdown: "a vehicle breakdown",
} as const;
export type DelayCause = keyof typeof delayCauses;

export const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  category: z.enum(categories),
  price_cents: cents.describe("What the customer paid for it."),
  clearance: z.boolean().describe("It was sold as a clearance item."),
});

export const orderSchema = z.object({
  id: z.string(),
  customer_id: z.string(),
  status: z
    .enum(["processing", "packed", "shipped", "delivered", "cancelled"])
    .describe("An order goes through the first four in turn. `shipped` means in transit."),
  placed_on: day,
  promised_on: day.describe("The promised delivery date."),
  delivered_on: day.nullable().describe("When the carrier marked it delivered."),
  speed: z.enum(speeds).describe("The shipping speed. These run from slowest to fastest."),
  ship_to: addressSchema,
  items: z.array(itemSchema),
  subtotal_cents: cents.describe("The sum of the items' prices."),
  shipping_cents: cents.describe("The shipping charge that was paid on top of the subtotal."),
  promo_applied: z.boolean().describe("A promo code was used at checkout. Prices are after it."),
});

export const scanSchema = z.object({
  id: z.string(),
  order_id: z.string(),
  scanned_on: day,
  event: z
    .enum(["picked_up", "in_transit", "delayed", "left_at_door", "signed_for"])
    .describe("The last two are deliveries."),
  delay_cause: z
    .enum(Object.keys(delayCauses) as DelayCause[])
    .nullable()
    .describe("Null unless the event is `delayed`."),
});

export type Item = z.infer<typeof itemSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Scan = z.infer<typeof scanSchema>;
