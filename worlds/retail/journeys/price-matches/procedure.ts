import type { RetailContext } from "../../context.js";
import { findItem, findOrder, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

export async function matchPrice(context: RetailContext<typeof facts>): Promise<void> {
  const { policy, api, customer, today } = context;
  const order = await findOrder(context, await verifyCaller(context, "identityCredits"));
  const item = await findItem(context, order);
  const seller = await customer.ask("seller");
  const difference = item.price_cents - (await customer.ask("lower_price"));

  const own = seller === "own_site";
  const window = own ? policy.matchOwnWindow : policy.matchRivalWindow;
  customer.declineIf({
    "wrong-order-status": policy.matchState.applies(order.status === "cancelled"),
    "outside-window": !window.includes(order.placed_on, today),
    "unlisted-seller": !own && !policy.matchRivals.has(seller),
    "below-minimum": !policy.matchFloor.isMetBy(difference),
  });

  policy.matchRefund.applies();
  const created = await api.createPriceMatch({
    order_id: order.id,
    item_id: item.id,
    refund_cents: own
      ? difference
      : policy.matchRivalCap.cap(policy.matchRivalShare.of(difference)),
    refund_to: own ? policy.matchOwnRefund.value : "original_payment",
  });
  tellOutcome(context, created, { sum: ["Your refund", created.refund_cents] });
}
