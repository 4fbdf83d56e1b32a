import { near } from "../../../../domain/near.js";
import {
  addDeliveredOrder,
  basket,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { reportDamage } from "./procedure.js";

export const damagedItems: RetailJourney = {
  name: "report_damage",
  title: "Damaged items",
  wish: "have an item put right that arrived damaged or incomplete",
  facts,
  details: ["order_id", "item", "damage"],
  openings: [
    "I need to report an item that arrived damaged.",
    "Something in my delivery didn't survive the trip in one piece, and I'd like that put right.",
    "I opened my package and found shipping damage, so what can you do about it?",
    "One of my items was already damaged when it got here.",
    "My order took a beating in transit, and I want to file a damage report.",
  ],
  talk: {
    cue: /damage (report|claim)|(arrived|report\w*( \w+){0,3}) damaged?|^damaged/i,
    outcomes: /refund|replace\w*|\bparts\b|\breturn\w*|\bsend (\w+ ){1,4}back|exchang\w+/i,
    anyOutcome: true,
    motive: { saying: "it arrived damaged", cue: /damage/i },
  },
  procedure: reportDamage,

  stage(scene) {
    const { random } = scene;
    const damage = random.weighted({ cosmetic: 3, missing_parts: 2, unusable: 4 });
    const prices = {
      cosmetic: random.int(4000, 42_000),
      missing_parts: random.int(2500, 24_000),
      unusable: near(random, facts.damageKeepCeiling, 300),
    };
    const item = drawItem(scene, { price_cents: prices[damage] });
    const daysAgo = random.chance(0.35) ? near(random, facts.damageWindow) : random.int(0, 4);
    const order = addDeliveredOrder(scene, basket(scene, item), daysAgo);
    return { ...referTo(scene, order, item), damage };
  },
};
