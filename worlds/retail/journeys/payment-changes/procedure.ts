import type { RetailContext } from "../../context.js";
import type { Account, PaymentMethod } from "../../records/customers.js";
import { findOrder, isSpared, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

/** How much of the total the new method pays, and the fee for the change. */
function termsOf(
  { policy }: Context,
  account: Account,
  method: PaymentMethod,
  total: number,
): { moved: number; fee: number } {
  policy.paymentCharges.applies();
  if (method.kind === "paypal") return { moved: total, fee: policy.paymentPaypalFee.cents };
  if (method.kind === "installments") {
    const spared = isSpared(account, policy.paymentInstallmentWaiver);
    return { moved: total, fee: spared ? 0 : policy.paymentInstallmentShare.of(total) };
  }
  const moved = policy.paymentGiftCap.cap(Math.min(total, method.balance_cents ?? 0));
  return { moved, fee: moved < total ? policy.paymentSplitFee.cents : 0 };
}

export async function changePayment(context: Context): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityOrderChanges");
  const order = await findOrder(context, account);
  const wanted = await customer.ask("new_payment");
  const total = order.subtotal_cents + order.shipping_cents;
  customer.declineIf({
    "wrong-order-status": policy.paymentTerms.applies(order.status === "cancelled"),
    "outside-window": !policy.paymentWindow.includes(order.placed_on, today),
    "below-minimum": wanted === "installments" && !policy.paymentInstallmentFloor.isMetBy(total),
  });

  const { items: methods } = await api.listPaymentMethods({ customer_id: account.id });
  const saved = (kind: PaymentMethod["kind"]): PaymentMethod => {
    const method = methods.find((candidate) => candidate.kind === kind);
    if (!method) throw new Error(`The account has no payment method of the kind ${kind}.`);
    return method;
  };
  const { moved, fee } = termsOf(context, account, saved(wanted), total);
  const charges = [{ payment_method_id: saved(wanted).id, amount_cents: moved }];
  if (moved < total)
    charges.push({ payment_method_id: saved("card").id, amount_cents: total - moved });
  const created = await api.createPaymentChange({ order_id: order.id, charges, fee_cents: fee });
  tellOutcome(context, created, { sum: ["The fee for the payment change", fee] });
}
