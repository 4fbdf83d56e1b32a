import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import type { Item, Order } from "../../records/orders.js";
import {
  addDeliveredOrder,
  addOrder,
  addPastOrder,
  addScans,
  basket,
  basketWorth,
  drawItem,
  type RetailJourney,
  type RetailScene,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { reportLostParcel } from "./procedure.js";

function addPastClaim(scene: RetailScene): void {
  const { filed } = addPastOrder(scene);
  // No policy reships on the day of the claim, so this gives no lead time away.
  addRow(scene.records.lost_parcel_claims, "LOS", {
    ...filed,
    remedy: "reship",
    refund_cents: 0,
    ships_on: filed.opened_on,
  });
}

function addStalledOrder(scene: RetailScene, items: Item[], onEdge: boolean): Order {
  const { random, today } = scene;
  const silence = onEdge ? near(random, facts.lostSilence) : random.int(11, 16);
  const scanned_on = addDays(today, -silence);
  const placed_on = addDays(scanned_on, -random.int(5, 7));
  const order = addOrder(scene, items, { status: "shipped", placed_on });
  addScans(scene, order, { scanned_on, event: "in_transit" });
  return order;
}

function addVanishedOrder(scene: RetailScene, items: Item[], onEdge: boolean): Order {
  const { random, today } = scene;
  const daysAgo = onEdge ? near(random, facts.lostDeliveredWindow) : random.int(1, 3);
  const order = addDeliveredOrder(scene, items, daysAgo);
  const event = random.weighted({ left_at_door: 9, signed_for: 1 });
  addScans(scene, order, { scanned_on: addDays(today, -daysAgo), event });
  return order;
}

export const lostParcels: RetailJourney = {
  name: "report_lost_parcel",
  title: "Lost parcels",
  wish: "get a refund or a reshipment for an order that never came",
  facts,
  details: ["order_id", "item", "lost_remedy"],
  openings: [
    "I'd like to report a lost parcel.",
    "My order never reached me, and I think it has been lost.",
    "A package I was expecting has gone missing.",
    "I still don't have my order and can't find it anywhere, so I want to report it lost.",
    "There's no sign of my parcel, and I need to file a claim for it.",
  ],
  talk: {
    cue: /\b(lost|missing)[ -](parcel|package|order|shipment)|\bas lost\b/i,
    outcomes: /refund|re-?ship|re-?send|replace\w*|\bclaim/i,
    motive: {
      saying: "the order never reached me",
      cue: /\blost\b|(never|not) (arrived|received)/i,
    },
  },
  procedure: reportLostParcel,

  stage(scene) {
    const { random } = scene;
    const edge = random.weighted({ none: 1, time: 5, value: 2, frequency: 2 });
    const items =
      edge === "value"
        ? basketWorth(scene, near(random, facts.lostCeiling, 900))
        : basket(scene, drawItem(scene));
    const order = random.pick([addStalledOrder, addVanishedOrder])(scene, items, edge === "time");
    const past = edge === "frequency" ? near(random, facts.lostFrequency) : 0;
    for (let count = 0; count < past; count++) addPastClaim(scene);
    return { ...referTo(scene, order), lost_remedy: random.weighted({ refund: 2, reship: 1 }) };
  },
};
