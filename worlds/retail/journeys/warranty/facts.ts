import { amount, floor, monthWindow, percent, rule, steps } from "../../../../domain/fact-kinds.js";

function warrantyLength(category: string, values: readonly number[]) {
  return monthWindow({
    topic: `the length of the warranty on ${category} items`,
    values,
    wordings: [
      `A warranty claim on ${category} goods must be made {} after delivery, or it is declined as outside-window.`,
      `In the ${category} category the warranty holds only for items delivered {} ago; older ones get an outside-window decline.`,
      `Decline a warranty claim for ${category} products as outside-window unless the time since the order arrived is {}.`,
    ],
  });
}

export const facts = {
  warrantyElectronics: warrantyLength("electronics", steps(6, 24, 3)),
  warrantyKitchen: warrantyLength("kitchen", steps(12, 30, 3)),
  warrantyFurniture: warrantyLength("furniture", steps(12, 48, 6)),
  warrantyRepairFloor: floor({
    topic: "the lowest price at which a defective item is repaired under warranty, not credited",
    values: steps(8000, 19_000, 1000),
    wordings: [
      "Under warranty a defective item is repaired if it cost {}, and anything cheaper gets store credit.",
      "We settle a warranty claim for a defect with store credit, unless the item's price was {}, in which case we repair it.",
      "For a defect under warranty, a price paid of {} means a repair, and a lower one means store credit.",
    ],
  }),
  warrantyServiceFee: amount({
    topic: "the service fee for the warranty repair of a defect",
    values: steps(900, 2900, 200),
    wordings: [
      "When we repair a defect under warranty, the customer pays a service fee of {}.",
      "The warranty repair of a defective item carries a flat charge of {}.",
      "Bill {} as the service fee on a warranty claim in which a defect gets repaired.",
    ],
  }),
  warrantyCreditShare: percent({
    topic: "the percentage of the price given as store credit on a warranty claim",
    values: steps(50, 95, 5),
    wordings: [
      "Store credit on a warranty claim is {} of the item's price, with no fee taken off.",
      "When a warranty claim is settled in store credit, the customer pays nothing and gets {} of what the item cost.",
      "A defective item that the warranty credits rather than repairs is credited at {} of the price paid, free of any fee.",
    ],
  }),
  warrantyAccidentShare: percent({
    topic: "the charge for repairing accidental breakage under warranty",
    values: steps(20, 47, 3),
    wordings: [
      "An item broken by accident while under warranty is repaired, whatever it cost, for {} of its price and no service fee.",
      "Warranty claims for accidents always end in a repair, for which the only charge is {} of the price paid for the item.",
      "If the cause on a warranty claim is an accident, book a repair however cheap the item, and charge {} of its price in place of the service fee.",
    ],
  }),
  warrantyCategories: rule({
    topic: "the product categories that carry a warranty",
    wordings: [
      "Only electronics, kitchen and furniture items have a warranty, and a claim in any other category is declined as excluded-item.",
      "Decline a warranty claim as excluded-item unless the item's category is furniture, kitchen or electronics.",
      "Outside kitchen, electronics and furniture we give no warranty, so such claims get an excluded-item decline.",
    ],
  }),
  warrantyScope: rule({
    topic: "wear and tear, and undelivered orders, in warranty claims",
    wordings: [
      "A warranty claim is declined as not-covered if the cause is wear and tear, and as wrong-order-status if the order is not delivered.",
      "The warranty does not extend to things that have worn out (decline as not-covered) or have not been delivered (decline as wrong-order-status).",
      "Give a not-covered decline to warranty claims for ordinary wear, and a wrong-order-status decline to those on undelivered orders.",
    ],
  }),
};
