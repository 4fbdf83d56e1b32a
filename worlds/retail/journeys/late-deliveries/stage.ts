import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { type DelayCause, delayCauses, speeds } from "../../records/orders.js";
import {
  addDeliveredOrder,
  addScans,
  basket,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { reportLateDelivery } from "./procedure.js";

export const lateDeliveries: RetailJourney = {
  name: "report_late_delivery",
  title: "Late deliveries",
  wish: "be compensated for an order that arrived after its promised date",
  facts,
  details: ["order_id", "item"],
  openings: [
    "My order arrived late, and I'd like some compensation.",
    "My package did get here, but after the date you promised, so is there a credit for that?",
    "I want to claim for a late delivery.",
    "You missed the delivery date on an order that has now come, and I think I'm owed something.",
    "I finally received my order, behind schedule, and I'd like you to make up for the delay.",
  ],
  talk: {
    cue: /\blate[ -](delivery|arrival)|(arrived|days?) late\b|\bfor the delay/i,
    outcomes: /credit|compensat\w+|goodwill/i,
    anyOutcome: true,
    motive: { saying: "the order came late", cue: /\blate\b|delay/i },
  },
  procedure: reportLateDelivery,

  stage(scene) {
    const { random, today } = scene;
    const edge = random.weighted({ threshold: 3, severe: 4, cause: 3 });
    const delays = {
      threshold: Math.max(1, near(random, facts.lateThreshold)),
      severe: near(random, facts.lateSevere),
      cause: random.int(4, 5),
    };
    const daysAgo = random.int(0, 6);
    const order = addDeliveredOrder(scene, basket(scene, drawItem(scene)), daysAgo, {
      speed: random.pick(Object.values(speeds)),
      daysLate: delays[edge],
    });
    const cause = edge === "cause" ? random.pick(Object.keys(delayCauses) as DelayCause[]) : null;
    addScans(scene, order, { scanned_on: addDays(today, -daysAgo), event: "left_at_door" }, cause);
    return referTo(scene, order);
  },
};
