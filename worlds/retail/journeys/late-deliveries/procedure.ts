import type { RetailContext } from "../../context.js";
import type { Order } from "../../records/orders.js";
import { findOrder, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

const flatCreditOf = {
  standard: "lateStandard",
  express: "lateExpress",
  overnight: "lateOvernight",
} as const;

function creditFor({ policy }: Context, order: Order): number {
  const { promised_on, delivered_on } = order;
  const flat = policy[flatCreditOf[order.speed]].cents;
  if (delivered_on === null || !policy.lateSevere.isOver(promised_on, delivered_on)) return flat;
  const share = policy.lateSevereShare.of(order.subtotal_cents);
  const credits = { instead: share, both: flat + share, larger: Math.max(flat, share) };
  return credits[policy.lateCombination.value];
}

export async function reportLateDelivery(context: Context): Promise<void> {
  const { policy, api, customer } = context;
  const order = await findOrder(context, await verifyCaller(context, "identityCredits"));
  const { items: scans } = await api.listScans({ order_id: order.id });

  const { promised_on, delivered_on } = order;
  const causes = scans.flatMap((scan) => scan.delay_cause ?? []);
  customer.declineIf({
    "wrong-order-status": policy.lateCredit.applies(delivered_on === null),
    "below-minimum":
      delivered_on !== null && !policy.lateThreshold.isOver(promised_on, delivered_on),
    "not-covered": causes.some((cause) => policy.lateExcused.has(cause)),
  });

  const credit_cents = creditFor(context, order);
  const created = await api.createLateDeliveryCredit({ order_id: order.id, credit_cents });
  tellOutcome(context, created, { sum: ["Your store credit", credit_cents] });
}
