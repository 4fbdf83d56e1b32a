import {
  amount,
  ceiling,
  choice,
  rule,
  steps,
  term,
  window,
} from "../../../../domain/fact-kinds.js";
import { tierWaiver } from "../../shared/tier-waiver.js";

export const facts = {
  exchangeWindow: window({
    topic: "the time limit for exchanging an item",
    values: steps(20, 65, 5),
    wordings: [
      "An exchange has to be requested {} after delivery, or it is declined as outside-window.",
      "We exchange an item only if it arrived {} ago; after that the answer is an outside-window decline.",
      "Decline an exchange as outside-window unless the time since delivery is {}.",
    ],
  }),
  exchangeClearance: choice({
    topic: "whether clearance items can be exchanged",
    options: { allowed: "handled like any other", declined: "declined as excluded-item" },
    wordings: [
      "An exchange of a clearance item is {}.",
      "If the item was bought on clearance, a request to exchange it is {}.",
      "Where clearance goods are concerned, an exchange request should be {}.",
    ],
  }),
  exchangeFee: amount({
    topic: "the handling fee on an exchange",
    values: steps(250, 850, 50),
    wordings: [
      "The handling fee for an exchange is {}.",
      "Unless it is waived, an exchange costs the customer {} in handling.",
      "We charge {} as the handling fee when we exchange an item.",
    ],
  }),
  exchangeFeeWaiver: tierWaiver({
    topic: "the loyalty tiers that are spared the handling fee on exchanges",
    wordings: [
      "The handling fee on exchanges is waived for {}.",
      "On an exchange, the people who pay no handling fee are {}.",
      "We leave the handling fee off an exchange for {}.",
    ],
  }),
  exchangeAbsorbed: ceiling({
    topic: "the largest price difference that the store absorbs on an exchange",
    values: steps(300, 1500, 100),
    wordings: [
      "In an exchange we absorb the extra cost of a dearer variant if it is {}; otherwise the customer pays all of the difference.",
      "A customer exchanging for a pricier variant is charged the whole difference, unless that difference is {}, in which case none of it is charged.",
      "An exchange's price difference is on us when the new variant exceeds the price paid by {}, and is billed in full when the gap is bigger.",
    ],
  }),
  exchangeStockLead: term({
    topic: "the shipping date of an exchange for an in-stock variant",
    values: steps(2, 9, 1),
    wordings: [
      "When the variant is in stock, an exchange ships {} after the request.",
      "Set the ship date of an in-stock exchange to {} from today.",
      "An exchange for something that we have in stock goes out {} after the day it is asked for.",
    ],
  }),
  exchangeBackorderLead: term({
    topic: "the shipping date of an exchange for a backordered variant",
    values: steps(12, 30, 2),
    wordings: [
      "When the variant is backordered, the exchange still goes ahead, and ships {} after the request.",
      "Accept an exchange for a backordered variant, and set its ship date to {} from today.",
      "A backorder does not stop an exchange: the new item goes out {} after the day it is asked for.",
    ],
  }),
  exchangeState: rule({
    topic: "the state that the order, item and variant must be in for an exchange",
    wordings: [
      "Decline an exchange as wrong-order-status if the order is not delivered, as item-condition if the item has been used rather than merely opened, and as out-of-stock if the variant is discontinued.",
      "An exchange needs a delivered order, an unused item (opened is fine) and a variant that is not discontinued; the declines are wrong-order-status, item-condition and out-of-stock respectively.",
      "We decline exchanges for a discontinued variant (out-of-stock), of a used item (item-condition; just opening it is not use) or from an undelivered order (wrong-order-status).",
    ],
  }),
  exchangeCharge: rule({
    topic: "how the total charge for an exchange is worked out",
    wordings: [
      "The charge for an exchange is any handling fee plus any price difference that we do not absorb; a cheaper variant earns no refund and does not reduce the fee.",
      "Add the handling fee, if due, to the price difference, if billed, to get an exchange's charge, and count the difference as zero when the new variant costs less.",
      "On an exchange the customer pays one sum, made up of whatever handling fee and price difference are due, and gets nothing off or back for choosing a cheaper variant.",
    ],
  }),
};
