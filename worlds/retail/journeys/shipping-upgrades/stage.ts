import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import {
  addOrder,
  basket,
  basketWorth,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { upgradeShipping } from "./procedure.js";

export const shippingUpgrades: RetailJourney = {
  name: "upgrade_shipping",
  title: "Shipping upgrades",
  wish: "have an order shipped faster",
  facts,
  details: ["order_id", "item", "new_speed"],
  openings: [
    "I'd like to upgrade the shipping on an order.",
    "I need my order sooner than planned, so can I move it to faster shipping?",
    "Is there a way to speed up the shipping on something I just ordered?",
    "I picked too slow a shipping option and want a quicker one.",
    "My order is for a party that has been moved up, and I'd like to rush the shipping.",
  ],
  talk: {
    cue: /\bupgrad|\bexpedit|faster shipping/i,
    motive: { saying: "I need it sooner", cue: /sooner|faster|urgent/i },
  },
  procedure: upgradeShipping,

  stage(scene) {
    const { random, today } = scene;
    const new_speed = random.weighted({ express: 2, overnight: 3 });
    const items =
      new_speed === "express" && random.chance(0.6)
        ? basketWorth(scene, near(random, facts.upgradeFreeFloor, 500))
        : basket(scene, drawItem(scene));
    const order = addOrder(scene, items, {
      status: random.weighted({ processing: 20, packed: 10, shipped: 1 }),
      placed_on: addDays(today, -random.int(0, 2)),
      speed: random.chance(new_speed === "overnight" ? 0.5 : 0.03) ? "express" : "standard",
    });
    return { ...referTo(scene, order), new_speed };
  },
};
