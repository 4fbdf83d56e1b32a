import { addMonths, daysBetween } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import {
  addDeliveredOrder,
  basket,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { claimWarranty, lengthOf } from "./procedure.js";

export const warranty: RetailJourney = {
  name: "claim_warranty",
  title: "Warranty claims",
  wish: "claim under warranty for an item that has stopped working",
  facts,
  details: ["order_id", "item", "fault_cause"],
  openings: [
    "I'd like to make a warranty claim.",
    "Something I bought a while back is broken now, and I want to claim on the warranty.",
    "I've had one of your products for months and it no longer works, so can the warranty help?",
    "Can you open a warranty claim for me?",
    "A purchase that used to be fine has given out, and I'm hoping to use its warranty.",
  ],
  talk: {
    cue: /warranty/i,
    outcomes: /repair|credit|\bsend (\w+ ){1,4}back|\breturn\w*|damage \w+/i,
    anyOutcome: true,
    motive: { saying: "it has stopped working", cue: /defect|fault|(stopped|not) working/i },
  },
  procedure: claimWarranty,

  stage(scene) {
    const { random, today } = scene;
    const category = random.weighted({ electronics: 10, kitchen: 10, furniture: 10, garden: 1 });
    const item = drawItem(scene, {
      category,
      ...(random.chance(0.4) && { price_cents: near(random, facts.warrantyRepairFloor, 300) }),
    });
    const length = lengthOf[category];
    const months =
      length && random.chance(0.65) ? random.pick(facts[length].values) : random.int(2, 5);
    const daysAgo = daysBetween(addMonths(today, -months), today) + random.pick([-1, 0, 0, 1]);
    const order = addDeliveredOrder(scene, basket(scene, item), daysAgo);
    const fault_cause = random.weighted({ defect: 14, accident: 6, wear: 1 });
    return { ...referTo(scene, order, item), fault_cause };
  },
};
