import { OperationError } from "../../../domain/operation.js";
import { addRow, findRow } from "../../../domain/rows.js";
import { returnSchema } from "../records.js";
import { customerList, operation } from "./operation.js";

export const listReturns = customerList(
  "returns",
  returnSchema,
  "Lists all the returns that a customer has opened.",
);

export const createReturn = operation({
  trait: "write",
  path: "/orders/{order_id}/returns",
  description: "Opens a return for one item, and sets the refund that is paid when it comes back.",
  input: returnSchema
    .pick({ order_id: true, item_id: true, refund_cents: true, refund_to: true })
    .strict(),
  output: returnSchema,
  run(records, input, today) {
    const order = findRow(records.orders, input.order_id, "order");
    if (!order.items.some((item) => item.id === input.item_id)) {
      throw new OperationError("not_found", `Order ${order.id} has no item ${input.item_id}.`);
    }
    const row = { customer_id: order.customer_id, ...input, opened_on: today };
    return addRow(records.returns, "RET", row);
  },
});
