import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import type { Journey } from "../../../../domain/world.js";
import type { RetailRecords } from "../../records.js";
import {
  addDeliveredOrder,
  drawItem,
  type RetailScene,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { returnItem } from "./procedure.js";

function addPastReturn(scene: RetailScene): void {
  const item = drawItem(scene);
  const daysAgo = scene.random.int(70, 330);
  const order = addDeliveredOrder(scene, item, daysAgo);
  // A full refund as store credit follows from no policy, so it gives no fee away.
  addRow(scene.records.returns, "RET", {
    customer_id: order.customer_id,
    order_id: order.id,
    item_id: item.id,
    refund_cents: item.price_cents,
    refund_to: "store_credit",
    opened_on: addDays(scene.today, 3 - daysAgo),
  });
}

export const returns: Journey<RetailRecords> = {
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
    const order = addDeliveredOrder(scene, item, daysAgo);
    if (random.chance(0.03)) Object.assign(order, { status: "shipped", delivered_on: null });
    const pastReturns = edge === "frequency" ? near(random, facts.returnFrequency) : 0;
    for (let count = 0; count < pastReturns; count++) addPastReturn(scene);
    const condition = random.weighted({ unopened: 8, opened: 11, used: 1 });
    return { ...referTo(scene, order, item), condition };
  },
};
