import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import {
  addPlacedOrder,
  basket,
  basketWorth,
  callerAccount,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { changePayment } from "./procedure.js";

const shipping = 599;

export const paymentChanges: RetailJourney = {
  name: "change_payment",
  title: "Payment changes",
  wish: "pay for an order in another way",
  facts,
  details: ["order_id", "item", "new_payment"],
  openings: [
    "I'd like to change the payment method on an order.",
    "An order went on my card, but I meant to pay for it a different way.",
    "Can you move the charge for an order to another of my payment methods?",
    "I used the wrong payment method at checkout and want to switch.",
    "Is it possible to change how I paid for a recent order?",
  ],
  talk: {
    cue: /\b(chang|switch|updat|mov)\w* (\S+ ){0,3}payment|payment (method )?change|new payment/i,
    outcomes: /\bsplit|\breturn\w*|cancel\w*/i,
    motive: { saying: "I meant to pay another way", cue: /payment/i },
  },
  procedure: changePayment,

  stage(scene) {
    const { random, records } = scene;
    const new_payment = random.weighted({ paypal: 2, installments: 4, gift_balance: 3 });
    const onFloor = new_payment === "installments" && random.chance(0.5);
    const items = onFloor
      ? basketWorth(scene, near(random, facts.paymentInstallmentFloor, 300) - shipping)
      : basket(scene, drawItem(scene));
    const daysAgo =
      !onFloor && random.chance(0.4) ? near(random, facts.paymentWindow) : random.int(0, 3);
    const order = addPlacedOrder(scene, items, daysAgo);
    if (onFloor) order.shipping_cents = shipping;

    for (const kind of ["paypal", "installments", "gift_balance"] as const) {
      if (kind !== new_payment && random.chance(0.25)) continue;
      addRow(records.payment_methods, "PM", {
        customer_id: callerAccount(scene).id,
        kind,
        balance_cents: kind === "gift_balance" ? random.int(4000, 32_000) : null,
      });
    }
    return { ...referTo(scene, order), new_payment };
  },
};
