import {
  ceiling,
  choice,
  floor,
  percent,
  rule,
  set,
  steps,
  window,
} from "../../../../domain/fact-kinds.js";
import { rivals } from "../../shared/catalogue.js";

export const facts = {
  matchRivalWindow: window({
    topic: "the time limit for a price match against a rival store",
    values: steps(5, 21, 2),
    wordings: [
      "A price match against a rival has to be requested {} after the order was placed, or it is declined as outside-window.",
      "We match another store's price only on orders placed {} ago; older ones get an outside-window decline.",
      "Decline a price match with a competitor as outside-window unless the time since ordering is {}.",
    ],
  }),
  matchOwnWindow: window({
    topic: "the time limit for a price match against our own website",
    values: steps(14, 42, 4),
    wordings: [
      "A price match against our own website has to be requested {} after the order was placed, or it is declined as outside-window.",
      "We match a drop in our own price only on orders placed {} ago; older ones get an outside-window decline.",
      "Decline a price match with our own site as outside-window unless the time since ordering is {}.",
    ],
  }),
  matchRivals: set({
    topic: "the list of rival stores accepted for a price match",
    items: rivals,
    sizes: [3, 4],
    wordings: [
      "The rivals whose prices we match are {}; a price match against any other is declined as unlisted-seller.",
      "Apart from our own website, price matches are limited to {}, and other stores get an unlisted-seller decline.",
      "Decline a price match with a competitor as unlisted-seller unless it is one of {}.",
    ],
  }),
  matchFloor: floor({
    topic: "the smallest difference that qualifies for a price match",
    values: steps(200, 1100, 100),
    wordings: [
      "Any price match is declined as below-minimum unless the lower price is {} under what the customer paid.",
      "Whoever the seller is, a price match needs a gap of {} between the price paid and the price seen, or it gets a below-minimum decline.",
      "We do a price match, on our own price or a rival's, only when the full difference is {}, and decline smaller ones as below-minimum.",
    ],
  }),
  matchRivalShare: percent({
    topic: "the percentage of the difference refunded on a price match with a rival",
    values: steps(60, 110, 5),
    wordings: [
      "A price match against a rival refunds {} of the difference, before the cap is applied.",
      "When we match another store's price, we pay {} of the gap between the price paid and theirs, subject to the cap.",
      "Up to the cap, the refund for a price match with a competitor is {} of the amount by which they are cheaper.",
    ],
  }),
  matchRivalCap: ceiling({
    topic: "the cap on the refund for a price match with a rival",
    values: steps(2500, 7000, 500),
    wordings: [
      "The refund for a price match against a rival comes to {}, and a larger result is cut down to that cap.",
      "We pay {} when matching another store's price: if the percentage gives more, pay the cap.",
      "Trim the refund on a price match with a competitor to the cap where needed, so that it is {}.",
    ],
  }),
  matchOwnRefund: choice({
    topic: "where the refund goes for a price match against our own website",
    options: { original_payment: "the original payment method", store_credit: "store credit" },
    wordings: [
      "The refund for a price match against our own website goes to {}.",
      "When we match a drop in our own price, we pay the difference to {}.",
      "If the lower price in a price match is on our own site, send the refund to {}.",
    ],
  }),
  matchRefund: rule({
    topic: "the size of an own-site price match refund, and the destination of a rival one",
    wordings: [
      "A price match against our own website refunds the whole difference, with no cap, and one against a rival is always paid to the original payment method.",
      "Price match refunds for a competitor's price go to the original payment method; for our own price, the refund is all of the gap between the price paid and the new one, uncapped.",
      "On a price match, no percentage or cap touches a drop in our own price, which is refunded in full, while the refund for another store's price goes back to the original payment method.",
    ],
  }),
  matchState: rule({
    topic: "the orders and items that can have a price match",
    wordings: [
      "Any item, clearance included, can have a price match, except on a cancelled order, which is declined as wrong-order-status.",
      "A price match gets a wrong-order-status decline only if the order is cancelled, and no item is excluded, not even clearance.",
      "Price matches are open to clearance and regular items alike, at every order status but cancelled; decline that as wrong-order-status.",
    ],
  }),
};
