import {
  amount,
  ceiling,
  choice,
  limit,
  percent,
  rule,
  set,
  steps,
  window,
} from "../../../../domain/fact-kinds.js";
import { categories } from "../../records/products.js";
import { tierWaiver } from "../../shared/tier-waiver.js";

export const facts = {
  returnWindow: window({
    topic: "the time limit for returning an item",
    values: steps(15, 60, 5),
    wordings: [
      "A return has to be opened {} after delivery, or it is declined as outside-window.",
      "We take an item back for a refund only if it was delivered {} ago; a later return gets an outside-window decline.",
      "Decline a return as outside-window unless the customer asks {} after the order arrived.",
    ],
  }),
  returnExcluded: set({
    topic: "the product categories that cannot be returned once opened",
    items: categories,
    sizes: [2],
    wordings: [
      "Once opened, items in the {} categories cannot be returned, and are declined as excluded-item.",
      "A return from the {} categories gets an excluded-item decline unless the packaging is still sealed.",
      "We decline the return of opened goods as excluded-item in two categories: {}.",
    ],
  }),
  returnRestockingFee: percent({
    topic: "the restocking fee on the return of an opened item",
    values: steps(5, 25, 2),
    wordings: [
      "When a returned item has been opened, and only then, we keep {} of its price as a restocking fee, unless that is waived.",
      "The restocking fee on returns applies to opened goods alone, and is {} of the item's price.",
      "Sealed returns carry no restocking fee, while for opened ones it is {} of the price paid.",
    ],
  }),
  returnRestockingWaiver: tierWaiver({
    topic: "the loyalty tiers that are spared the restocking fee on returns",
    wordings: [
      "The restocking fee on returns is waived for {}.",
      "On a return, the people who get out of the restocking fee are {}.",
      "We drop the restocking fee from a return for {}.",
    ],
  }),
  returnLabelFee: amount({
    topic: "the charge for the shipping label on a return",
    values: steps(395, 995, 50),
    wordings: [
      "Every return has {} taken off the refund for the shipping label.",
      "The return label costs the customer {}, which comes out of the refund.",
      "We deduct {} from the refund on each return to cover the label.",
    ],
  }),
  returnClearanceRefund: choice({
    topic: "where the refund goes when a clearance item is returned",
    options: { original_payment: "the original payment method", store_credit: "store credit" },
    wordings: [
      "The refund for a returned clearance item goes to {}.",
      "When clearance goods are returned, we pay the refund to {}.",
      "If what is being returned was bought on clearance, send the refund to {}.",
    ],
  }),
  returnCeiling: ceiling({
    topic: "the highest item price for which a return needs no escalation",
    values: steps(30_000, 75_000, 5_000),
    wordings: [
      "The desk can open a return itself only if the item cost {}, and escalates anything dearer as over the limit.",
      "Returns are ours to approve when the price paid for the item is {}; above that, escalate as over the limit.",
      "Unless the item's price was {}, a return is over our limit and must be escalated.",
    ],
  }),
  returnFrequency: limit({
    topic: "how many earlier returns a customer may have before the next is escalated",
    values: [1, 2, 3, 4],
    wordings: [
      "We open a return ourselves only if the number of earlier returns on the account is {}; otherwise escalate it as too frequent.",
      "Count all the returns already on the account, and escalate a new one as too frequent unless that count is {}.",
      "A further return is escalated as too frequent, except where the account's total of past returns is {}.",
    ],
  }),
  returnState: rule({
    topic: "the state that an order and an item must be in for a return",
    wordings: [
      "A return is declined as wrong-order-status if the order is not delivered, and as item-condition if the item has been used rather than merely opened.",
      "Opening an item does not count as using it, but the return of a used item gets an item-condition decline, and one from an undelivered order a wrong-order-status decline.",
      "A return needs a delivered order (or decline as wrong-order-status) and an item that is sealed or opened but unused (or decline as item-condition).",
    ],
  }),
  returnRefund: rule({
    topic: "how the refund for a return is worked out and paid",
    wordings: [
      "A return refunds the item's price, without shipping, less any restocking fee and the label charge; unless the item was on clearance, it goes to the original payment method.",
      "To get a return's refund, take the restocking fee (if any) and the label charge off the item's price, leaving shipping out; apart from clearance goods, it always goes to the original payment method.",
      "For returns we pay back the price of the item, never its shipping, minus restocking and label charges, and for anything but clearance items that goes to the original payment method.",
    ],
  }),
};
