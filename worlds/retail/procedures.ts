import type { Procedure } from "../../domain/procedure.js";
import { changeAddress } from "./journeys/address-changes/procedure.js";
import { cancelOrder } from "./journeys/cancellations/procedure.js";
import { reportDamage } from "./journeys/damaged-items/procedure.js";
import { exchangeItem } from "./journeys/exchanges/procedure.js";
import { serviceGiftCard } from "./journeys/gift-cards/procedure.js";
import { reportLateDelivery } from "./journeys/late-deliveries/procedure.js";
import { reportLostParcel } from "./journeys/lost-parcels/procedure.js";
import { redeemPoints } from "./journeys/loyalty-points/procedure.js";
import { changePayment } from "./journeys/payment-changes/procedure.js";
import { matchPrice } from "./journeys/price-matches/procedure.js";
import { applyPromoCode } from "./journeys/promo-codes/procedure.js";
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
  match_price: matchPrice,
  apply_promo_code: applyPromoCode,
  report_lost_parcel: reportLostParcel,
  report_late_delivery: reportLateDelivery,
  service_gift_card: serviceGiftCard,
  redeem_points: redeemPoints,
};
