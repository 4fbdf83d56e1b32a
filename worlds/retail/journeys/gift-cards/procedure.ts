import type { RetailContext } from "../../context.js";
import type { Account, GiftCard } from "../../records/customers.js";
import { isSpared, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

async function cashOut(context: Context, card: GiftCard): Promise<void> {
  const { policy, api, customer, today } = context;
  customer.declineIf({
    "excluded-item": card.promotional && !policy.giftPromotional.is("both"),
    "too-early": !policy.giftCashWait.isOver(card.issued_on, today),
  });
  customer.escalateIf({ "over-limit": !policy.giftCashCeiling.allows(card.balance_cents) });

  const created = await api.createGiftCardRequest({
    gift_card_code: card.id,
    action: "cash_out",
    amount_cents: card.balance_cents - policy.giftCashShare.of(card.balance_cents),
    arrives_on: null,
  });
  tellOutcome(context, created, { sum: ["Your payout", created.amount_cents] });
}

async function replace(context: Context, card: GiftCard, account: Account): Promise<void> {
  const { policy, api, customer, today } = context;
  customer.declineIf({ "excluded-item": card.promotional && policy.giftPromotional.is("neither") });

  const fee = isSpared(account, policy.giftReplaceWaiver) ? 0 : policy.giftReplaceFee.cents;
  const created = await api.createGiftCardRequest({
    gift_card_code: card.id,
    action: "replace",
    amount_cents: card.balance_cents - fee,
    arrives_on: policy.giftReplaceLead.after(today),
  });
  tellOutcome(context, created, {
    sum: ["The new card's balance", created.amount_cents],
    day: ["Its arrival date", created.arrives_on],
  });
}

export async function serviceGiftCard(context: Context): Promise<void> {
  const { policy, api, customer } = context;
  const account = await verifyCaller(context, "identityCredits");
  const card = await api.getGiftCard({ gift_card_code: await customer.ask("gift_card_code") });
  const foreign = card.customer_id !== account.id;
  customer.declineIf({ "not-account-holder": policy.giftOwner.applies(foreign) });

  policy.giftAmount.applies();
  const action = await customer.ask("gift_card_action");
  await (action === "cash_out" ? cashOut(context, card) : replace(context, card, account));
}
