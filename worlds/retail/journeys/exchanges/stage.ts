import { near } from "../../../../domain/near.js";
import { addRow } from "../../../../domain/rows.js";
import { type Color, colors } from "../../records/products.js";
import {
  addDeliveredOrder,
  basket,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { exchangeItem } from "./procedure.js";

export const exchanges: RetailJourney = {
  name: "exchange_item",
  title: "Exchanges",
  wish: "swap an item for the same one in another color",
  facts,
  details: ["order_id", "item", "color", "condition"],
  openings: [
    "I'd like to exchange an item for a different color.",
    "I picked the wrong color for something I ordered, so can I swap it?",
    "Could you exchange a purchase of mine for the same thing in another color?",
    "I like what I got but not its color, and I'm hoping to trade it for another.",
    "I need to do an exchange, because the color doesn't work for me.",
  ],
  talk: {
    cue: /\bexchang|\bswap/i,
    outcomes: /\breturn\w*|\bsend (\w+ ){1,4}back|replace\w*|back-?order\w*/i,
    motive: { saying: "I want another color", cue: /colou?r/i },
  },
  procedure: exchangeItem,

  stage(scene) {
    const { random, records } = scene;
    const edge = random.weighted({ none: 3, window: 3, price: 3, clearance: 2 });
    const category = random.pick(["clothing", "bedding", "furniture", "kitchen"] as const);
    const item = drawItem(scene, { category, clearance: edge === "clearance" });
    const daysAgo = edge === "window" ? near(random, facts.exchangeWindow) : random.int(1, 18);
    const order = addDeliveredOrder(scene, basket(scene, item), daysAgo);

    const offered = random.sample(Object.keys(colors) as Color[], random.int(2, 4));
    for (const color of offered) {
      const difference =
        edge === "price"
          ? near(random, facts.exchangeAbsorbed, 60)
          : random.pick([0, 0, -400, 2000]);
      addRow(records.variants, "VAR", {
        item_id: item.id,
        color,
        price_cents: item.price_cents + difference,
        stock: random.weighted({ in_stock: 11, backordered: 8, discontinued: 1 }),
      });
    }
    const condition = random.weighted({ unopened: 8, opened: 11, used: 1 });
    return { ...referTo(scene, order, item), color: random.pick(offered), condition };
  },
};
