import {
  amount,
  ceiling,
  choice,
  percent,
  rule,
  set,
  steps,
  window,
} from "../../../../domain/fact-kinds.js";
import { categories } from "../../records/products.js";

export const facts = {
  cancelGrace: window({
    topic: "the length of the grace period for cancellations",
    values: [1, 2, 3, 4, 5],
    wordings: [
      "A cancellation is inside the grace period if the order was placed {} ago.",
      "The grace period for cancelling covers requests made {} after ordering.",
      "We count a cancellation as within its grace period when the time since the order was placed is {}.",
    ],
  }),
  cancelFlatFee: amount({
    topic: "the flat fee for cancelling an order that is still processing",
    values: steps(200, 900, 50),
    wordings: [
      "Cancelling any number of items from a processing order is free in the grace period, and costs a single fee of {} after it.",
      "While an order is still processing, a cancellation carries no fee inside the grace period and a flat {} outside it, however many items go.",
      "On a processing order we charge one cancellation fee of {} for the whole request, but only once the grace period is over.",
    ],
  }),
  cancelPackedShare: percent({
    topic: "the percentage charged as an unpacking fee for cancelling a packed order",
    values: steps(4, 15, 1),
    wordings: [
      "On a packed order past the grace period, the one cancellation fee is an unpacking fee of {} of the cancelled items' combined price.",
      "Cancelling from a packed order after the grace period costs an unpacking fee and no other: add up the prices of the cancelled items and take {} of that.",
      "Once the grace period is over, a cancellation on a packed order carries only the unpacking fee, which is {} of the total price of what is cancelled.",
    ],
  }),
  cancelPrecedence: choice({
    topic: "which wins when a packed order is cancelled within the grace period",
    options: {
      grace: "the grace period wins and there is no fee",
      packed: "the unpacking fee is charged just as it would be later",
    },
    wordings: [
      "When a packed order is cancelled inside the grace period, {}.",
      "If a cancellation comes within the grace period but the order is already packed, {}.",
      "For cancellations on orders that are both packed and still in their grace period, {}.",
    ],
  }),
  cancelShipping: choice({
    topic: "whether the shipping charge is refunded when a whole order is cancelled",
    options: {
      always: "always refunded",
      unpacked: "refunded only if the order is still processing",
      never: "never refunded",
    },
    wordings: [
      "When a whole order is cancelled, its shipping charge is {}.",
      "On a cancellation that takes in every item, what was paid for shipping is {}.",
      "If a customer cancels an entire order, the shipping cost is {}.",
    ],
  }),
  cancelExcluded: set({
    topic: "the product categories that cannot be cancelled once packed",
    items: categories,
    sizes: [2],
    wordings: [
      "Once an order is packed, a cancellation is declined in full as excluded-item if any item to be cancelled is in the {} categories.",
      "We cannot take goods of the {} categories out of a packed order, so a cancellation that includes any gets an excluded-item decline as a whole.",
      "Decline the entire cancellation as excluded-item when the order is packed and even one of the items being cancelled is in one of these categories: {}.",
    ],
  }),
  cancelCeiling: ceiling({
    topic: "the highest value that can be cancelled without escalation",
    values: steps(45_000, 90_000, 5000),
    wordings: [
      "The desk handles a cancellation only if the cancelled items' prices add up to {}, and escalates the rest as over-limit.",
      "Escalate a cancellation as over-limit unless the combined price of the items being cancelled is {}.",
      "We may cancel items whose prices total {}; a bigger cancellation gets an over-limit escalation.",
    ],
  }),
  cancelState: rule({
    topic: "the order statuses that allow a cancellation",
    wordings: [
      "Only processing and packed orders can be cancelled; decline any other as wrong-order-status.",
      "A cancellation gets a wrong-order-status decline unless the order is processing or packed.",
      "If an order is neither processing nor packed, a request to cancel it is declined as wrong-order-status.",
    ],
  }),
  cancelRefund: rule({
    topic: "how the refund for a cancellation is worked out",
    wordings: [
      "A cancellation refunds the cancelled items' prices, less any fee, plus the shipping charge where that is refunded, which it never is if an item stays on the order.",
      "For a cancellation, add up the prices of the items that go, take off the fee if there is one, and add any refundable shipping; a partial cancellation gets no shipping back.",
      "The refund on a cancellation is the price of what is cancelled minus any fee, with shipping added only when the whole order goes and the shipping rule allows it.",
    ],
  }),
};
