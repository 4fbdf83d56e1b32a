import type { RetailContext } from "../../context.js";
import {
  findItem,
  findOrder,
  isSpared,
  tellOutcome,
  verifyCaller,
} from "../../shared/procedure.js";
import type { facts } from "./facts.js";

export async function returnItem(context: RetailContext<typeof facts>): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityAfterSale");
  const order = await findOrder(context, account);
  const item = await findItem(context, order);
  const condition = await customer.ask("condition");
  const opened = condition !== "unopened";

  const { delivered_on } = order;
  customer.declineIf({
    "wrong-order-status": policy.returnState.applies(delivered_on === null),
    "item-condition": policy.returnState.applies(condition === "used"),
    "outside-window": delivered_on !== null && !policy.returnWindow.includes(delivered_on, today),
    "excluded-item": opened && policy.returnExcluded.has(item.category),
  });
  const earlier = await api.listReturns({ customer_id: account.id });
  customer.escalateIf({
    "over-limit": !policy.returnCeiling.allows(item.price_cents),
    "too-frequent": !policy.returnFrequency.allows(earlier.items.length),
  });

  const restocked = opened && !isSpared(account, policy.returnRestockingWaiver);
  const restocking = restocked ? policy.returnRestockingFee.of(item.price_cents) : 0;
  policy.returnRefund.applies();
  const refund = item.price_cents - restocking - policy.returnLabelFee.cents;
  const created = await api.createReturn({
    order_id: order.id,
    item_id: item.id,
    refund_cents: refund,
    refund_to: item.clearance ? policy.returnClearanceRefund.value : "original_payment",
  });
  tellOutcome(context, created, { sum: ["Your refund", refund] });
}
