import type { RetailContext } from "../../context.js";
import type { Item, Order } from "../../records/orders.js";
import {
  findItem,
  findOrder,
  isInWarehouse,
  tellOutcome,
  totalPrice,
  verifyCaller,
} from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

async function itemsToCancel(context: Context, order: Order): Promise<Item[]> {
  const scope = await context.customer.ask("cancel_scope");
  if (scope === "whole_order") return order.items;
  const named = await findItem(context, order);
  return scope === "only_item" ? [named] : order.items.filter((item) => item.id !== named.id);
}

function feeFor({ policy, today }: Context, order: Order, value: number): number {
  const inGrace = policy.cancelGrace.includes(order.placed_on, today);
  if (order.status !== "packed") return inGrace ? 0 : policy.cancelFlatFee.cents;
  return inGrace && policy.cancelPrecedence.is("grace") ? 0 : policy.cancelPackedShare.of(value);
}

export async function cancelOrder(context: Context): Promise<void> {
  const { policy, api, customer } = context;
  const order = await findOrder(context, await verifyCaller(context, "identityOrderChanges"));
  const items = await itemsToCancel(context, order);
  const value = totalPrice(items);
  const packed = order.status === "packed";

  customer.declineIf({
    "wrong-order-status": policy.cancelState.applies(!isInWarehouse(order)),
    "excluded-item": packed && items.some((item) => policy.cancelExcluded.has(item.category)),
  });
  customer.escalateIf({ "over-limit": !policy.cancelCeiling.allows(value) });

  const whole = policy.cancelRefund.applies(items.length === order.items.length);
  const withShipping =
    whole && { always: true, unpacked: !packed, never: false }[policy.cancelShipping.value];
  const created = await api.createCancellation({
    order_id: order.id,
    item_ids: items.map((item) => item.id),
    refund_cents: value - feeFor(context, order, value) + (withShipping ? order.shipping_cents : 0),
  });
  tellOutcome(context, created, { sum: ["Your refund", created.refund_cents] });
}
