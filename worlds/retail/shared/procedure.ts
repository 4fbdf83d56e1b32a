import { code } from "../../../domain/figure.js";
import type { RetailContext } from "../context.js";
import type { Account, Item, Order } from "../records.js";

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

export function tellReference({ policy, customer }: RetailContext, row: { id: string }): void {
  if (policy.tellOutcome.applies()) customer.tell("Your reference", code(row.id));
}
