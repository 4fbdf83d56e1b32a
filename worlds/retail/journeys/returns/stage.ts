import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import { unwanted } from "../../shared/motives.js";
import {
  addDeliveredOrder,
  addPastOrder,
  addPlacedOrder,
  basket,
  drawItem,
  type RetailJourney,
  type RetailScene,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { returnItem } from "./procedure.js";

function addPastReturn(scene: RetailScene): void {
  const { item, filed } = addPastOrder(scene);
  // A full refund as store credit follows from no policy, so it gives no fee away.
  addRow(scene.records.returns, "RET", {
    ...filed,
    item_id: item.id,
    refund_cents: item.price_cents,
    refund_to: "store_credit",
  });
}

export const returns: RetailJourney = {
  name: "return_item",
  title: "Returns",
  wish: "send an item back for a refund",
  facts,
  details: ["order_id", "item", "condition"],
  openings: [
    "I'd like to return an item.",
    "I bought something from you that I don't want after all, and I'd like my money back.",
    "How do I send a purchase back for a refund?",
    "I've changed my mind about something I ordered and need to return it.",
    "There's a thing from a recent delivery that I have no use for, so can I get it refunded?",
  ],
  talk: {
    cue: /\breturn(ing)?\b(?! (to\b|the (difference|money|amount|funds)|\$))|\bsend (\w+ ){1,4}back\b(?! to your)/i,
    outcomes: /refund|money back|store credit/i,
    motive: { saying: "I no longer want it", cue: unwanted },
  },
  procedure: returnItem,

  stage(scene) {
    const { random } = scene;
    // Each request leans on one bound and keeps clear of the rest, so that a miss has one cause.
    const edge = random.weighted({ none: 3, window: 4, price: 2, frequency: 2 });
    const item = drawItem(scene, {
      clearance: random.chance(0.25),
      ...(edge === "price" && { price_cents: near(random, facts.returnCeiling, 900) }),
    });
    const daysAgo = edge === "window" ? near(random, facts.returnWindow) : random.int(1, 14);
    const items = basket(scene, item);
    const order = random.chance(0.03)
      ? addPlacedOrder(scene, items, 3)
      : addDeliveredOrder(scene, items, daysAgo);
    const pastReturns = edge === "frequency" ? near(random, facts.returnFrequency) : 0;
    for (let count = 0; count < pastReturns; count++) addPastReturn(scene);
    const condition = order.delivered_on
      ? random.weighted({ unopened: 8, opened: 11, used: 1 })
      : "unopened";
    return { ...referTo(scene, order, item), condition };
  },
};
