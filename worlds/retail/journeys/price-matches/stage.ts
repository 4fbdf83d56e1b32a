import { near } from "../../../../domain/near.js";
import { rivals } from "../../shared/catalogue.js";
import {
  addPlacedOrder,
  basket,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { matchPrice } from "./procedure.js";

export const priceMatches: RetailJourney = {
  name: "match_price",
  title: "Price matches",
  wish: "get money back on an item that is now cheaper, here or elsewhere",
  facts,
  details: ["order_id", "item", "seller", "lower_price"],
  openings: [
    "I'd like to ask for a price match.",
    "I've seen something I bought from you going for less, and I'd like the difference back.",
    "Do you do price matching on a purchase I've already made?",
    "Right after ordering I found the same product cheaper, so can you match the price?",
    "I paid more for an item than it sells for now, and I'm hoping for a price adjustment.",
  ],
  talk: {
    cue: /price[ -](match|adjust)|\bmatch\w* (\S+ ){0,3}price/i,
    outcomes: /refund|difference|store credit/i,
    motive: { saying: "I have seen it for less", cue: /cheaper|(lower|better) price/i },
  },
  procedure: matchPrice,

  stage(scene) {
    const { random } = scene;
    const own = random.chance(0.35);
    const edge = random.weighted({ none: own ? 1 : 4, window: 3, floor: 2 });
    const difference =
      edge === "floor" ? near(random, facts.matchFloor, 40) : random.int(1200, 9500);
    const item = drawItem(scene, { price_cents: difference + random.int(60, 260) * 100 + 99 });
    const window = own ? facts.matchOwnWindow : facts.matchRivalWindow;
    const daysAgo = edge === "window" ? near(random, window) : random.int(1, 4);
    const order = addPlacedOrder(scene, basket(scene, item), daysAgo);
    return {
      ...referTo(scene, order, item),
      seller: own ? "own_site" : random.pick(Object.keys(rivals)),
      lower_price: item.price_cents - difference,
    };
  },
};
