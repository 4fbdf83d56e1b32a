import { addDays } from "../../../../domain/calendar.js";
import type { RetailContext } from "../../context.js";
import type { Order } from "../../records/orders.js";
import { findOrder, isInWarehouse, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

function priceOf({ policy }: Context, order: Order, overnight: boolean): number {
  if (!overnight) {
    const free = policy.upgradeFreeFloor.isMetBy(order.subtotal_cents);
    return free ? 0 : policy.upgradeStandardExpress.cents;
  }
  if (order.speed === "standard") return policy.upgradeStandardOvernight.cents;
  return policy.upgradeExpressOvernight.cents;
}

export async function upgradeShipping(context: Context): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityOrderChanges");
  const order = await findOrder(context, account);
  const speed = await customer.ask("new_speed");
  const overnight = speed === "overnight";
  customer.declineIf({
    "wrong-order-status": policy.upgradeState.applies(!isInWarehouse(order)),
    "no-change": policy.upgradeState.applies(order.speed === speed || order.speed === "overnight"),
    "excluded-item":
      overnight && order.items.some((item) => policy.upgradeGrounded.has(item.category)),
  });

  policy.upgradeTerms.applies();
  const price = priceOf(context, order, overnight);
  const discount = account.tier === "gold" ? policy.upgradeGoldDiscount.of(price) : 0;
  const created = await api.createShippingUpgrade({
    order_id: order.id,
    speed,
    charge_cents: price - discount,
    promised_on: overnight ? addDays(today, 1) : policy.upgradeExpressLead.after(today),
  });
  tellOutcome(context, created, {
    sum: ["The charge for the upgrade", created.charge_cents],
    day: ["The new delivery date", created.promised_on],
  });
}
