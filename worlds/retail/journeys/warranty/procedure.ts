import type { RetailContext } from "../../context.js";
import type { Category } from "../../records/products.js";
import { findItem, findOrder, tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

type Length = "warrantyElectronics" | "warrantyKitchen" | "warrantyFurniture";

export const lengthOf: Partial<Record<Category, Length>> = {
  electronics: "warrantyElectronics",
  kitchen: "warrantyKitchen",
  furniture: "warrantyFurniture",
};

export async function claimWarranty(context: RetailContext<typeof facts>): Promise<void> {
  const { policy, api, customer, today } = context;
  const order = await findOrder(context, await verifyCaller(context, "identityAfterSale"));
  const { id, category, price_cents: price } = await findItem(context, order);
  const cause = await customer.ask("fault_cause");

  const length = lengthOf[category];
  const { delivered_on } = order;
  customer.declineIf({
    "excluded-item": policy.warrantyCategories.applies(length === undefined),
    "wrong-order-status": policy.warrantyScope.applies(delivered_on === null),
    "not-covered": policy.warrantyScope.applies(cause === "wear"),
    "outside-window":
      length !== undefined &&
      delivered_on !== null &&
      !policy[length].includes(delivered_on, today),
  });

  const accident = cause === "accident";
  const repaired = accident || policy.warrantyRepairFloor.isMetBy(price);
  const repairCharge = (): number =>
    accident ? policy.warrantyAccidentShare.of(price) : policy.warrantyServiceFee.cents;
  const created = await api.createWarrantyClaim({
    order_id: order.id,
    item_id: id,
    remedy: repaired ? "repair" : "store_credit",
    charge_cents: repaired ? repairCharge() : 0,
    credit_cents: repaired ? 0 : policy.warrantyCreditShare.of(price),
  });
  tellOutcome(context, created, {
    sum: repaired
      ? ["The charge for the repair", created.charge_cents]
      : ["Your store credit", created.credit_cents],
  });
}
