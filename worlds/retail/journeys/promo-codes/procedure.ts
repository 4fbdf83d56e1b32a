import type { RetailContext } from "../../context.js";
import { findOrder, tellOutcome, totalPrice, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

export async function applyPromoCode(context: RetailContext<typeof facts>): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityCredits");
  const order = await findOrder(context, account);
  const promotion = await api.getPromotion({ promo_code: await customer.ask("promo_code") });

  const eligible = order.items.filter(
    (item) => !item.clearance || policy.promoClearance.is("counted"),
  );
  const lapsed = order.placed_on > promotion.ends_on;
  const stacking = order.promo_applied ? policy.promoStacking.value : "honored";
  customer.declineIf({
    "wrong-order-status": policy.promoState.applies(order.status === "cancelled"),
    "excluded-item": policy.promoState.applies(eligible.length === 0),
    "outside-window": !policy.promoWindow.includes(order.placed_on, today),
    "code-expired": lapsed && !policy.promoLapse.includes(promotion.ends_on, order.placed_on),
    "already-discounted": stacking === "declined",
  });
  const earlier = await api.listPromoAdjustments({ customer_id: account.id });
  customer.escalateIf({
    "already-discounted": stacking === "escalated",
    "too-frequent": !policy.promoFrequency.allows(earlier.items.length),
  });

  policy.promoRefund.applies();
  const discount = Math.round((totalPrice(eligible) * promotion.percent_off) / 100);
  const created = await api.createPromoAdjustment({
    order_id: order.id,
    promo_code: promotion.id,
    refund_cents: policy.promoCap.cap(lapsed ? policy.promoLapsedShare.of(discount) : discount),
  });
  tellOutcome(context, created, { sum: ["Your refund", created.refund_cents] });
}
