import { z } from "zod";

export const cents = z.int().min(0);
export const day = z.iso.date();
/** Something printed for customers, which they may well read out in lower case. */
export const printedCode = z.string().trim().toUpperCase();

export const onOrder = { order_id: z.string() };
export const onItem = { ...onOrder, item_id: z.string() };
export const refundTarget = z.enum(["original_payment", "store_credit"]);
