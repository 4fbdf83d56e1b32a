import type { CalendarDate } from "../../../domain/calendar.js";
import { code, date, money } from "../../../domain/figure.js";
import type { RetailContext } from "../context.js";
import type { Account } from "../records/customers.js";
import type { Item, Order } from "../records/orders.js";

type IdentityCheck = "identityAfterSale" | "identityOrderChanges" | "identityCredits";

export async function verifyCaller(context: RetailContext, check: IdentityCheck): Promise<Account> {
  const { policy, api, customer } = context;
  const account = await api.findCustomer({ email: await customer.ask("email") });
  let mismatch = false;
  for (const detail of policy[check].items) {
    if ((await customer.ask(detail)) !== account[detail]) mismatch = true;
  }
  customer.declineIf({ "identity-failed": policy.identityMismatch.applies(mismatch) });
  // Procedures keep this rule by calling `declineIf` before `escalateIf`.
  policy.declineBeforeEscalating.applies();
  policy.separateRules.applies();
  policy.takenAtTheirWord.applies();
  return account;
}

/** The order that the customer names, or else the one of theirs that has the item they name. */
export async function findOrder(context: RetailContext, account: Account): Promise<Order> {
  const { policy, api, customer } = context;
  const id = await customer.ask("order_id");
  if (id !== null) {
    const order = await api.getOrder({ order_id: id });
    const foreign = order.customer_id !== account.id;
    customer.declineIf({ "not-account-holder": policy.ownOrdersOnly.applies(foreign) });
    return order;
  }
  policy.orderWithoutNumber.applies();
  const name = await customer.ask("item");
  const { items: orders } = await api.listOrders({ customer_id: account.id });
  const order = orders.find(({ items }) => items.some((item) => item.name === name));
  if (!order) throw new Error(`No order has the ${name}.`);
  return order;
}

export async function findItem({ customer }: RetailContext, order: Order): Promise<Item> {
  const name = await customer.ask("item");
  const item = order.items.find((candidate) => candidate.name === name);
  if (!item) throw new Error(`Order ${order.id} does not have the ${name}.`);
  return item;
}

export function isSpared(account: Account, waiver: { value: "none" | "gold" | "both" }): boolean {
  if (waiver.value === "both") return account.tier !== "basic";
  return waiver.value === "gold" && account.tier === "gold";
}

export function isInWarehouse({ status }: Order): boolean {
  return status === "processing" || status === "packed";
}

export function totalPrice(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + item.price_cents, 0);
}

type News = {
  sum?: [label: string, cents: number];
  /** Null where the outcome sets no date. */
  day?: [label: string, date: CalendarDate | null];
};

/** Tells the customer the sum and the date, as far as there are any, and the row's reference. */
export function tellOutcome(context: RetailContext, row: { id: string }, { sum, day }: News): void {
  const { policy, customer } = context;
  policy.tellOutcome.applies();
  if (sum) customer.tell(sum[0], money(sum[1]));
  if (day?.[1]) customer.tell(day[0], date(day[1]));
  customer.tell("Your reference", code(row.id));
}
