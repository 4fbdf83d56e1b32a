import { ceiling, percent, rule, set, steps, term, window } from "../../../../domain/fact-kinds.js";
import { categories } from "../../records/products.js";

export const facts = {
  damageWindow: window({
    topic: "the time limit for reporting that an item arrived damaged",
    values: steps(5, 23, 2),
    wordings: [
      "A damage report of any kind has to reach us {} after delivery, or it is declined as outside-window.",
      "We act on an item that arrived damaged or incomplete only if it was delivered {} ago; later reports get an outside-window decline.",
      "Decline any damage report as outside-window unless it is made {} after the order arrived.",
    ],
  }),
  damageCosmeticShare: percent({
    topic: "the percentage refunded for cosmetic damage",
    values: steps(10, 30, 2),
    wordings: [
      "Cosmetic damage earns a partial refund of {} of the item's price, before the cap is applied.",
      "For an item that arrived with only cosmetic damage we refund {} of what it cost, subject to the cap.",
      "Up to the cap, the partial refund on a cosmetic damage report is {} of the price paid for the item.",
    ],
  }),
  damageCosmeticCap: ceiling({
    topic: "the cap on the partial refund for cosmetic damage",
    values: steps(2000, 4750, 250),
    wordings: [
      "A partial refund for cosmetic damage comes to {}, and a larger result is cut down to that cap.",
      "However dear the item, we pay {} for cosmetic damage: if the percentage gives more, pay the cap.",
      "Trim the refund on a cosmetic damage report to the cap where needed, so that it is {}.",
    ],
  }),
  damagePartsLead: term({
    topic: "the shipping date of spare parts after a damage report",
    values: steps(3, 12, 1),
    wordings: [
      "Spare parts for a damage report ship {} after the report.",
      "When a damage report is about missing parts, set their ship date to {} from today.",
      "If an item arrived with parts missing, the spares go out {} after the day we are told.",
    ],
  }),
  damageReplaced: set({
    topic: "the product categories in which an unusable damaged item is replaced, not refunded",
    items: categories,
    sizes: [3, 4],
    wordings: [
      "An item that arrives unusable is replaced if it is in the {} categories, and refunded in full otherwise.",
      "On a damage report for an unusable item we give a full refund, except in the {} categories, where we send a replacement.",
      "Goods damaged beyond use on arrival get a replacement in these categories, and a full refund in all others: {}.",
    ],
  }),
  damageReplacementLead: term({
    topic: "the shipping date of the replacement for a damaged item",
    values: steps(2, 11, 1),
    wordings: [
      "The replacement for an item that arrived unusable ships {} after the damage report.",
      "When a damage report ends in a replacement, set its ship date to {} from today.",
      "A whole new item, sent because the first came damaged, goes out {} after the day we are told.",
    ],
  }),
  damageKeepCeiling: ceiling({
    topic: "the highest price at which an unusable damaged item need not be sent back",
    values: steps(4000, 15_000, 1000),
    wordings: [
      "An item that arrived unusable has to be sent back unless it cost {}.",
      "On a damage report we let the customer keep an unusable item whose price was {}, and want any dearer one back.",
      "Whether it is replaced or refunded, an item damaged beyond use stays with the customer if its price is {}, and must come back to us if not.",
    ],
  }),
  damageRemedies: rule({
    topic: "which remedy goes with which kind of damage",
    wordings: [
      "On a damage report the remedy is not the customer's choice: cosmetic damage gets a partial refund, missing parts get spare parts, and an unusable item gets a replacement or a full refund.",
      "The kind of damage, and not the customer's wish, settles what a damage report leads to, namely spare parts if parts are missing, a partial refund if it is cosmetic, and a replacement or full refund if the item is unusable.",
      "Customers do not pick the remedy for a damaged item; we replace or fully refund an unusable one, partly refund one with cosmetic damage, and send spare parts for an incomplete one.",
    ],
  }),
  damageTerms: rule({
    topic: "the size of a full refund for damage, and whether lightly damaged items come back",
    wordings: [
      "A full refund for damage is the item's price, with no shipping and no fees, and items with cosmetic damage or missing parts are never sent back.",
      "On a damage report the customer keeps any item that is only cosmetically damaged or short of parts, and a full refund means exactly what the item cost, shipping aside.",
      "We never ask for a damaged item back over cosmetic damage or missing parts; where damage is refunded in full, pay the price of the item, adding no shipping and deducting nothing.",
    ],
  }),
  damageState: rule({
    topic: "the order status needed for a damage report",
    wordings: [
      "A damage report on an order that is not delivered is declined as wrong-order-status.",
      "Until an order shows as delivered, any report of damage to it gets a wrong-order-status decline.",
      "Only delivered orders can have a damage report; decline the rest as wrong-order-status.",
    ],
  }),
};
