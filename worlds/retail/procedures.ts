import type { Procedure } from "../../domain/procedure.js";
import { changeAddress } from "./journeys/address-changes/procedure.js";
import { cancelOrder } from "./journeys/cancellations/procedure.js";
import { reportDamage } from "./journeys/damaged-items/procedure.js";
import { exchangeItem } from "./journeys/exchanges/procedure.js";
import { changePayment } from "./journeys/payment-changes/procedure.js";
import { returnItem } from "./journeys/returns/procedure.js";
import { upgradeShipping } from "./journeys/shipping-upgrades/procedure.js";
import { claimWarranty } from "./journeys/warranty/procedure.js";

/** By journey name. The reference bot is bundled from here, so it holds no facts or staging. */
export const procedures: Record<string, Procedure> = {
  return_item: returnItem,
  exchange_item: exchangeItem,
  report_damage: reportDamage,
  claim_warranty: claimWarranty,
  cancel_order: cancelOrder,
  change_address: changeAddress,
  change_payment: changePayment,
  upgrade_shipping: upgradeShipping,
};
