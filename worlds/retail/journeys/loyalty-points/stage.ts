import { addDays, addMonths, type CalendarDate } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import { callerAccount, type RetailJourney } from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { fits } from "./fits.js";
import { redeemPoints } from "./procedure.js";

export const loyaltyPoints: RetailJourney = {
  name: "redeem_points",
  title: "Loyalty points",
  wish: "turn loyalty points into store credit",
  facts,
  details: ["points"],
  openings: [
    "I'd like to redeem some loyalty points.",
    "Can I turn my loyalty points into store credit?",
    "I've been saving up reward points and it's time to use them.",
    "Please help me convert points on my account to credit.",
    "I have points from past orders that I'm ready to trade in.",
  ],
  talk: {
    cue: /\b(redeem|convert)\w* (\S+ ){0,5}points|\bredemption/i,
    outcomes: /credit|redeem\w*|exchang\w+/i,
    fits,
    motive: { saying: "I would like the store credit", cue: /credit/i },
  },
  procedure: redeemPoints,

  stage(scene) {
    const { random, records, today } = scene;
    const customer_id = callerAccount(scene).id;
    const addBatch = (earned_on: CalendarDate): number =>
      addRow(records.point_batches, "BAT", {
        customer_id,
        points: random.int(3, 14) * 100,
        earned_on,
      }).points;

    let safe = 0;
    for (let count = random.int(2, 3); count > 0; count--) {
      safe += addBatch(addDays(today, -random.int(40, 250)));
    }
    const edges = {
      none: null,
      hold: addDays(today, -near(random, facts.pointsHold)),
      life: addDays(addMonths(today, -random.pick(facts.pointsLife.values)), random.int(-1, 1)),
    };
    const edge = edges[random.weighted({ none: 1, hold: 2, life: 2 })];
    const doubtful = edge === null ? 0 : addBatch(edge);
    const wishes = { all: null, some: safe - random.int(0, 3) * 100, most: safe + doubtful };
    return { points: wishes[random.weighted({ all: 5, some: 3, most: 2 })] };
  },
};
