import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { unwanted } from "../../shared/motives.js";
import {
  addOrder,
  basket,
  basketWorth,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { fits } from "./fits.js";
import { cancelOrder } from "./procedure.js";

export const cancellations: RetailJourney = {
  name: "cancel_order",
  title: "Cancellations",
  wish: "cancel an order, or part of one",
  facts,
  details: ["order_id", "item", "cancel_scope"],
  openings: [
    "I need to make a cancellation.",
    "I ordered something that I no longer need, and I'd like to cancel before it ships.",
    "Is it too late to cancel a purchase I made this week?",
    "I've had second thoughts about a recent purchase, so please cancel it before it goes out.",
    "Could you help me with a cancellation on an order that hasn't arrived?",
  ],
  talk: {
    cue: /(?<!\bno\W{0,2} to |\bor )\bcancel(l?ing|l?ation)?\b/i,
    outcomes: /refund/i,
    together: ["item", "cancel_scope"],
    fits,
    motive: { saying: "I no longer need it", cue: unwanted },
  },
  procedure: cancelOrder,

  stage(scene) {
    const { random, today } = scene;
    const large = random.chance(0.2);
    const cancel_scope = large
      ? "whole_order"
      : random.weighted({ whole_order: 2, only_item: 2, all_but_item: 1 });
    const items = large
      ? basketWorth(scene, near(random, facts.cancelCeiling, 900))
      : basket(scene, drawItem(scene), random.int(cancel_scope === "whole_order" ? 0 : 1, 2));
    const daysAgo = random.chance(0.65) ? near(random, facts.cancelGrace) : random.int(6, 7);
    const order = addOrder(scene, items, {
      status: random.weighted({ processing: 14, packed: 17, shipped: 1 }),
      placed_on: addDays(today, -daysAgo),
    });
    return { ...referTo(scene, order), cancel_scope };
  },
};
