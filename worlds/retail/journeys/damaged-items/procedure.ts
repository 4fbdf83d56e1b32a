import type { RetailContext } from "../../context.js";
import type { Item } from "../../records/orders.js";
import type { RequestInput } from "../../records/tables.js";
import { findItem, findOrder, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;
type Settlement = Omit<RequestInput<"damage_reports">, "order_id" | "item_id">;

function settle({ policy, today }: Context, item: Item, damage: string): Settlement {
  policy.damageRemedies.applies();
  policy.damageTerms.applies();
  const nothing = { refund_cents: 0, ships_on: null, send_back: false };
  if (damage === "cosmetic") {
    const share = policy.damageCosmeticShare.of(item.price_cents);
    return {
      ...nothing,
      remedy: "partial_refund",
      refund_cents: policy.damageCosmeticCap.cap(share),
    };
  }
  if (damage === "missing_parts") {
    return { ...nothing, remedy: "spare_parts", ships_on: policy.damagePartsLead.after(today) };
  }
  const send_back = !policy.damageKeepCeiling.allows(item.price_cents);
  if (!policy.damageReplaced.has(item.category)) {
    return { ...nothing, remedy: "full_refund", refund_cents: item.price_cents, send_back };
  }
  const ships_on = policy.damageReplacementLead.after(today);
  return { ...nothing, remedy: "replacement", ships_on, send_back };
}

export async function reportDamage(context: Context): Promise<void> {
  const { policy, api, customer, today } = context;
  const order = await findOrder(context, await verifyCaller(context, "identityAfterSale"));
  const item = await findItem(context, order);

  const { delivered_on } = order;
  customer.declineIf({
    "wrong-order-status": policy.damageState.applies(delivered_on === null),
    "outside-window": delivered_on !== null && !policy.damageWindow.includes(delivered_on, today),
  });

  const settlement = settle(context, item, await customer.ask("damage"));
  const created = await api.createDamageReport({
    order_id: order.id,
    item_id: item.id,
    ...settlement,
  });
  tellOutcome(context, created, {
    sum: ["Your refund", created.refund_cents],
    day: ["The shipping date", created.ships_on],
  });
}
