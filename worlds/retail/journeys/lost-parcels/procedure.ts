import type { RetailContext } from "../../context.js";
import type { Order } from "../../records/orders.js";
import { findOrder, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

function refundFor({ policy }: Context, order: Order): number {
  if (order.status === "delivered") return policy.lostDeliveredShare.of(order.subtotal_cents);
  return order.subtotal_cents + order.shipping_cents + policy.lostGoodwill.cents;
}

export async function reportLostParcel(context: Context): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityCredits");
  const order = await findOrder(context, account);
  const { items: scans } = await api.listScans({ order_id: order.id });

  const { delivered_on } = order;
  const inTransit = order.status === "shipped";
  customer.declineIf({
    "wrong-order-status": policy.lostState.applies(!inTransit && delivered_on === null),
    "too-early":
      inTransit && scans.some((scan) => !policy.lostSilence.isOver(scan.scanned_on, today)),
    "outside-window":
      delivered_on !== null && !policy.lostDeliveredWindow.includes(delivered_on, today),
  });
  const earlier = await api.listLostParcelClaims({ customer_id: account.id });
  customer.escalateIf({
    "signed-for": policy.lostState.applies(scans.some((scan) => scan.event === "signed_for")),
    "over-limit": !policy.lostCeiling.allows(order.subtotal_cents),
    "too-frequent": !policy.lostFrequency.allows(earlier.items.length),
  });

  const remedy = await customer.ask("lost_remedy");
  const reship = policy.lostRemedy.applies(remedy === "reship");
  const created = await api.createLostParcelClaim({
    order_id: order.id,
    remedy,
    refund_cents: reship ? 0 : refundFor(context, order),
    ships_on: reship ? policy.lostReshipLead.after(today) : null,
  });
  tellOutcome(context, created, {
    sum: ["Your refund", created.refund_cents],
    day: ["The shipping date", created.ships_on],
  });
}
