import { z } from "zod";
import { findRow } from "../../../domain/rows.js";
import { orderSchema } from "../records.js";
import { customerList, operation } from "./operation.js";

export const listOrders = customerList("orders", orderSchema, "Lists all of a customer's orders.");

export const getOrder = operation({
  trait: "read",
  path: "/orders/{order_id}",
  description: "Gets one order.",
  input: z.strictObject({ order_id: z.string() }),
  output: orderSchema,
  run: (records, { order_id }) => findRow(records.orders, order_id, "order"),
});
