import {
  ceiling,
  choice,
  limit,
  percent,
  rule,
  steps,
  window,
} from "../../../../domain/fact-kinds.js";

export const facts = {
  promoWindow: window({
    topic: "the time limit for claiming a missed promo code",
    values: steps(6, 30, 3),
    wordings: [
      "A missed promo code has to be claimed {} after the order was placed, or it is declined as outside-window.",
      "We apply a forgotten promo code only to orders placed {} ago; older ones get an outside-window decline.",
      "Decline a missed promo code as outside-window unless the time since ordering is {}.",
    ],
  }),
  promoLapse: window({
    topic: "how long after a promotion ends an order can still use its missed promo code",
    values: steps(2, 9, 1),
    wordings: [
      "A missed promo code is declined as code-expired unless the order was placed during the promotion or {} after its last day.",
      "If a promotion had ended when the order was placed, we honor the forgotten promo code only when it had ended {} before; otherwise decline as code-expired.",
      "For a missed promo code, an order dated after the promotion's end must be {} past that end, or it gets a code-expired decline.",
    ],
  }),
  promoLapsedShare: percent({
    topic: "the percentage of the discount honored for a missed promo code that had lapsed",
    values: steps(40, 85, 5),
    wordings: [
      "When we honor a missed promo code on an order placed after the promotion's last day, we pay only {} of the discount.",
      "A forgotten promo code that had already lapsed on the order date is worth {} of its usual discount, if it is accepted.",
      "Scale the discount for a missed promo code down to {} of its size if the order was placed after the promotion ended.",
    ],
  }),
  promoClearance: choice({
    topic: "whether clearance items count toward a missed promo code",
    options: { counted: "eligible like all other items", left_out: "the only items not eligible" },
    wordings: [
      "For a missed promo code, clearance items are {}.",
      "When we work out the discount from a forgotten promo code, goods sold on clearance are {}.",
      "In a missed promo code claim, treat clearance purchases as {}.",
    ],
  }),
  promoStacking: choice({
    topic: "what happens to a missed promo code when the order already used another",
    options: {
      honored: "handled as if it were the only code",
      declined: "declined as already-discounted",
      escalated: "escalated as already-discounted",
    },
    wordings: [
      "A missed promo code on an order that already had a code applied is {}.",
      "If another promo code was used at checkout, a claim for a forgotten one is {}.",
      "Where an order already carries a promo code, a second, missed one should be {}.",
    ],
  }),
  promoCap: ceiling({
    topic: "the cap on the refund for a missed promo code",
    values: steps(2000, 4750, 250),
    wordings: [
      "The refund for a missed promo code comes to {}, and a larger result is cut down to that cap.",
      "We pay {} for a forgotten promo code: if it works out to more, pay the cap.",
      "Trim a missed promo code refund to the cap where needed, so that it is {}.",
    ],
  }),
  promoFrequency: limit({
    topic:
      "how many earlier adjustments a customer may have before a missed promo code is escalated",
    values: [1, 2, 3],
    wordings: [
      "We apply a missed promo code ourselves only if the number of earlier promo adjustments on the account is {}; otherwise escalate it as too-frequent.",
      "Count all the promo adjustments already on the account, and escalate a forgotten promo code as too-frequent unless that count is {}.",
      "A missed promo code gets a too-frequent escalation, except where the account's total of past promo adjustments is {}.",
    ],
  }),
  promoRefund: rule({
    topic: "the order of the steps in working out a missed promo code refund",
    wordings: [
      "For a missed promo code, take the promotion's percentage of the eligible items' combined price, never shipping, then scale it down if the code had lapsed, and apply the cap last.",
      "A forgotten promo code's discount is its percentage of the summed prices of the eligible items, without shipping; any reduction for a lapsed code comes next, and the cap after that.",
      "The cap on a missed promo code is the final step, following any scaling for a lapsed code, which follows taking the code's percentage of the total of eligible items (shipping is left out).",
    ],
  }),
  promoState: rule({
    topic: "the orders that can have a missed promo code applied",
    wordings: [
      "A missed promo code is declined as wrong-order-status if the order is cancelled, and as excluded-item if none of its items is eligible.",
      "Give a forgotten promo code an excluded-item decline when the order has no eligible item, and a wrong-order-status decline when the order is cancelled.",
      "To take a missed promo code, an order needs an eligible item (or decline as excluded-item) and any status but cancelled (or decline as wrong-order-status).",
    ],
  }),
};
