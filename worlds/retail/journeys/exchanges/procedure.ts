import type { RetailContext } from "../../context.js";
import {
  findItem,
  findOrder,
  isSpared,
  tellOutcome,
  verifyCaller,
} from "../../shared/procedure.js";
import type { facts } from "./facts.js";

export async function exchangeItem(context: RetailContext<typeof facts>): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityAfterSale");
  const order = await findOrder(context, account);
  const item = await findItem(context, order);
  const used = (await customer.ask("condition")) === "used";
  const color = await customer.ask("color");
  const subject = { order_id: order.id, item_id: item.id };
  const variant = (await api.listVariants(subject)).items.find((row) => row.color === color);
  if (!variant) throw new Error(`The ${item.name} does not come in ${color}.`);

  const { delivered_on } = order;
  customer.declineIf({
    "wrong-order-status": policy.exchangeState.applies(delivered_on === null),
    "item-condition": policy.exchangeState.applies(used),
    "out-of-stock": policy.exchangeState.applies(variant.stock === "discontinued"),
    "outside-window": delivered_on !== null && !policy.exchangeWindow.includes(delivered_on, today),
    "excluded-item": item.clearance && policy.exchangeClearance.is("declined"),
  });

  const difference = variant.price_cents - item.price_cents;
  const dearer = policy.exchangeCharge.applies(difference > 0);
  const billed = dearer && !policy.exchangeAbsorbed.allows(difference) ? difference : 0;
  const fee = isSpared(account, policy.exchangeFeeWaiver) ? 0 : policy.exchangeFee.cents;
  const inStock = variant.stock === "in_stock";
  const created = await api.createExchange({
    ...subject,
    variant_id: variant.id,
    charge_cents: fee + billed,
    ships_on: (inStock ? policy.exchangeStockLead : policy.exchangeBackorderLead).after(today),
  });
  tellOutcome(context, created, {
    sum: ["The charge for the exchange", created.charge_cents],
    day: ["The shipping date", created.ships_on],
  });
}
