import { addDays, type CalendarDate } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import {
  addPastOrder,
  addPlacedOrder,
  basket,
  drawItem,
  type RetailJourney,
  type RetailScene,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { applyPromoCode } from "./procedure.js";

const words = ["SAVE", "TREAT", "HELLO", "THANKS", "BRIGHT", "COZY"];

function addPromotion(scene: RetailScene, ends_on: CalendarDate, percent_off: number): string {
  const id = `${scene.random.pick(words)}${scene.random.digits(4)}`;
  scene.records.promotions[id] = { id, percent_off, ends_on };
  return id;
}

function addPastAdjustment(scene: RetailScene): void {
  const { item, filed } = addPastOrder(scene);
  // A live code that is worth less than any cap shows neither the cap nor the share.
  addRow(scene.records.promo_adjustments, "PRO", {
    ...filed,
    promo_code: addPromotion(scene, filed.opened_on, 5),
    refund_cents: Math.round(item.price_cents / 20),
  });
}

export const promoCodes: RetailJourney = {
  name: "apply_promo_code",
  title: "Missed promo codes",
  wish: "get the discount of a promo code that was left off an order",
  facts,
  details: ["order_id", "item", "promo_code"],
  openings: [
    "I forgot to use a promo code on my order.",
    "I checked out without entering my discount code, so can you still apply it?",
    "I had a coupon that never made it onto my order, and I'd like the discount.",
    "Could you add a promo code to an order that I've already placed?",
    "I only remembered my promo code after I had paid.",
  ],
  talk: {
    cue: /\bpromo(tion(al)?)?\b(?! (gift )?card)|discount code|\bappl\w+ (\S+ ){0,2}(code|coupon)/i,
    outcomes: /refund|discount/i,
    motive: { saying: "I forgot to enter the code", cue: /forg[eo]t/i },
  },
  procedure: applyPromoCode,

  stage(scene) {
    const { random } = scene;
    const edge = random.weighted({ window: 3, lapse: 4, clearance: 2, stacking: 2, frequency: 2 });
    const item = drawItem(scene, { clearance: edge === "clearance" });
    const items =
      edge === "clearance" ? basket(scene, item, random.chance(0.85) ? 1 : 0) : basket(scene, item);
    const daysAgo = edge === "window" ? near(random, facts.promoWindow) : random.int(0, 5);
    const order = addPlacedOrder(scene, items, daysAgo);
    order.promo_applied = edge === "stacking";

    const daysLeft = edge === "lapse" ? -near(random, facts.promoLapse) : random.int(0, 12);
    const percentOff = random.pick([10, 15, 20, 25]);
    const promo_code = addPromotion(scene, addDays(order.placed_on, daysLeft), percentOff);
    const past = edge === "frequency" ? near(random, facts.promoFrequency) : 0;
    for (let count = 0; count < past; count++) addPastAdjustment(scene);
    return { ...referTo(scene, order), promo_code };
  },
};
