import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { speeds } from "../../records/orders.js";
import { drawAddress, mainlandStates } from "../../shared/places.js";
import {
  addOrder,
  basket,
  basketWorth,
  drawItem,
  type RetailJourney,
  referTo,
} from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { changeAddress } from "./procedure.js";

export const addressChanges: RetailJourney = {
  name: "change_address",
  title: "Address changes",
  wish: "have an order sent to another address",
  facts,
  details: ["order_id", "item", "new_address"],
  openings: [
    "I need to change the shipping address on an order.",
    "I won't be home when my order comes, so can it go to a different address?",
    "I put the wrong delivery address on my order and need it corrected.",
    "Could you redirect an order of mine to somewhere else?",
    "I'm moving sooner than planned, and my order has to follow me to the new place.",
  ],
  talk: {
    cue: /\b(chang|updat|correct)\w* (\S+ ){0,3}(?<!mail )address|address (change|update)|new (\w+ )?address|re-?(direct|rout)/i,
    motive: { saying: "it has to go to another address", cue: /address|\bmov(ed|ing)\b/i },
  },
  procedure: changeAddress,

  stage(scene) {
    const { random, today } = scene;
    const reach = random.weighted({ same: 5, other: 3, remote: 2 });
    const items =
      reach === "other" && random.chance(0.6)
        ? basketWorth(scene, near(random, facts.addressCeiling, 900))
        : basket(scene, drawItem(scene));
    const status = random.weighted({ processing: reach === "same" ? 1 : 6, packed: 4, shipped: 3 });
    const speed = random.pick(Object.values(speeds));
    const placed_on = addDays(today, speed === "overnight" ? 0 : -random.int(1, 2));
    const order = addOrder(scene, items, { status, placed_on, speed });

    const states = {
      same: mainlandStates.filter((state) => state === order.ship_to.state),
      other: mainlandStates.filter((state) => state !== order.ship_to.state),
      remote: ["AK", "HI"] as const,
    };
    const { street, city, state, zip_code } = drawAddress(random, random.pick(states[reach]));
    return { ...referTo(scene, order), new_address: `${street}, ${city}, ${state} ${zip_code}` };
  },
};
