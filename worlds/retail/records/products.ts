import { z } from "zod";
import { cents, day } from "./fields.js";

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

export const colors = {
  black: "black",
  white: "white",
  navy: "navy",
  green: "green",
  red: "red",
  gray: "gray",
} as const;
export type Color = keyof typeof colors;

export const variantSchema = z.object({
  id: z.string(),
  item_id: z.string(),
  color: z.enum(colors),
  price_cents: cents,
  stock: z.enum(["in_stock", "backordered", "discontinued"]),
});

export const promotionSchema = z.object({
  id: z.string().describe("The promo code."),
  percent_off: z.int().min(1).max(100),
  ends_on: day.describe("The last day of the promotion."),
});

export type Variant = z.infer<typeof variantSchema>;
export type Promotion = z.infer<typeof promotionSchema>;
