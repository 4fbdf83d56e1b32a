import { amount, floor, percent, rule, set, steps, term } from "../../../../domain/fact-kinds.js";
import { categories } from "../../records/products.js";

function upgradePrice(from: string, to: string, values: readonly number[]) {
  return amount({
    topic: `the price of a shipping upgrade from ${from} to ${to}`,
    values,
    wordings: [
      `A shipping upgrade from ${from} to ${to} has a list price of {}.`,
      `Before any discount, we charge {} to upgrade an order on ${from} shipping to ${to}.`,
      `The list price for moving up to ${to} shipping, when the order is on ${from}, is {}.`,
    ],
  });
}

export const facts = {
  upgradeStandardExpress: upgradePrice("standard", "express", steps(595, 1095, 50)),
  upgradeStandardOvernight: upgradePrice("standard", "overnight", steps(1995, 2995, 100)),
  upgradeExpressOvernight: upgradePrice("express", "overnight", steps(1150, 1850, 70)),
  upgradeGoldDiscount: percent({
    topic: "the gold member discount on shipping upgrades",
    values: steps(10, 55, 5),
    wordings: [
      "Gold members, and nobody else, get a discount of {} of a shipping upgrade's list price.",
      "On a shipping upgrade for a gold member, work out {} of the list price and take that off; other tiers get no discount.",
      "The only tier with a discount on shipping upgrades is gold, and the discount comes to {} of the list price.",
    ],
  }),
  upgradeFreeFloor: floor({
    topic: "the subtotal that earns a free shipping upgrade",
    values: steps(20_000, 42_500, 2500),
    wordings: [
      "A shipping upgrade to express, though never one to overnight, is free if the order's subtotal is {}.",
      "Orders with a subtotal of {} are upgraded to express shipping at no charge, but still pay for overnight.",
      "We waive the price of an upgrade to express shipping, and of no other upgrade, when the subtotal comes to {}.",
    ],
  }),
  upgradeGrounded: set({
    topic: "the product categories that are barred from an overnight shipping upgrade",
    items: categories,
    sizes: [2],
    wordings: [
      "A shipping upgrade to overnight is declined as excluded-item if the order has any item from the {} categories.",
      "Goods in the {} categories cannot fly, so an order with even one gets an excluded-item decline for an upgrade to overnight shipping.",
      "Decline an overnight shipping upgrade as excluded-item when anything on the order is in one of these categories: {}.",
    ],
  }),
  upgradeExpressLead: term({
    topic: "the new promised date after a shipping upgrade to express",
    values: [2, 3, 4, 5],
    wordings: [
      "After a shipping upgrade to express, the promised date is {} from the day of the request.",
      "An order upgraded to express shipping is promised for {} after today.",
      "When we upgrade shipping to express, add {} to today's date to get the new promised date.",
    ],
  }),
  upgradeState: rule({
    topic: "the orders that can have a shipping upgrade",
    wordings: [
      "A shipping upgrade is declined as wrong-order-status unless the order is processing or packed, and as no-change unless the new speed is faster than the present one.",
      "Only processing and packed orders can have their shipping upgraded (otherwise decline as wrong-order-status), and only to a faster speed (otherwise decline as no-change).",
      "Give a no-change decline to a shipping upgrade that would be no faster, and a wrong-order-status decline to one on an order that is neither processing nor packed.",
    ],
  }),
  upgradeTerms: rule({
    topic:
      "the promised date for an overnight shipping upgrade, and credit for shipping already paid",
    wordings: [
      "A shipping upgrade to overnight is promised for the day after the request, and no upgrade gives credit for shipping already paid.",
      "Shipping paid at checkout is never set against the price of an upgrade, and an order upgraded to overnight gets tomorrow as its promised date.",
      "When upgrading shipping, ignore what the customer first paid for it, and if the new speed is overnight, promise delivery for the next calendar day.",
    ],
  }),
};
