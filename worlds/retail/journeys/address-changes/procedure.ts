import type { RetailContext } from "../../context.js";
import type { Address } from "../../records/address.js";
import type { Account } from "../../records/customers.js";
import type { Order } from "../../records/orders.js";
import {
  findOrder,
  isInWarehouse,
  isSpared,
  tellOutcome,
  verifyCaller,
} from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Context = RetailContext<typeof facts>;

function parseAddress(text: string): Address {
  const [, street, city, state, zip_code] = /^(.+), (.+), ([A-Z]{2}) (\d{5})$/.exec(text) ?? [];
  if (!street || !city || !state || !zip_code) throw new Error(`${text} is not a full address.`);
  return { street, city, state, zip_code };
}

function handlingFee({ policy }: Context, account: Account, { status }: Order): number {
  if (status === "shipped") return policy.addressRerouteFee.cents;
  if (status !== "packed" || isSpared(account, policy.addressRelabelWaiver)) return 0;
  return policy.addressRelabelFee.cents;
}

export async function changeAddress(context: Context): Promise<void> {
  const { policy, api, customer } = context;
  const account = await verifyCaller(context, "identityOrderChanges");
  const order = await findOrder(context, account);
  customer.declineIf({
    "wrong-order-status":
      order.status === "shipped"
        ? policy.addressFixedSpeed.has(order.speed)
        : policy.addressState.applies(!isInWarehouse(order)),
  });

  const address = parseAddress(await customer.ask("new_address"));
  const sameState = policy.addressSameState.applies(address.state === order.ship_to.state);
  customer.escalateIf({
    "over-limit": !sameState && !policy.addressCeiling.allows(order.subtotal_cents),
  });

  const remote = address.state === "AK" || address.state === "HI";
  const surcharge = remote ? policy.addressRemoteSurcharge.cents : 0;
  const moved = sameState ? null : policy.addressStateDelay.after(order.promised_on);
  const created = await api.createAddressChange({
    order_id: order.id,
    ...address,
    fee_cents: handlingFee(context, account, order) + surcharge,
    promised_on: moved ?? order.promised_on,
  });
  tellOutcome(context, created, {
    sum: ["The fee for the change", created.fee_cents],
    day: ["The new delivery date", moved],
  });
}
