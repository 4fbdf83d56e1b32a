import { addDays } from "../../../../domain/calendar.js";
import { near } from "../../../../domain/near.js";
import { addStranger, callerAccount, type RetailJourney } from "../../shared/stage-order.js";
import { facts } from "./facts.js";
import { serviceGiftCard } from "./procedure.js";

export const giftCards: RetailJourney = {
  name: "service_gift_card",
  title: "Gift cards",
  wish: "cash out a gift card, or have it replaced",
  facts,
  details: ["gift_card_action", "gift_card_code"],
  openings: [
    "I need help with a gift card.",
    "I have one of your gift cards that is no use to me as it is.",
    "I'm getting in touch about a gift card that I haven't been able to spend.",
    "Could you sort out a gift card of mine that still has money on it?",
    "There's a gift card sitting in my drawer that I want to do something about.",
  ],
  talk: {
    cue: /\bcash(ing)?[ -]out|\breplac\w+ (\S+ ){0,2}gift card|gift card replacement/i,
    outcomes: /\bcash|replace\w*|cancel\w*|redeem\w*/i,
    motive: { saying: "the card is no use to me as it is", cue: /(cannot|can't) (use|spend)/i },
  },
  procedure: serviceGiftCard,

  stage(scene) {
    const { random, records, today } = scene;
    const gift_card_action = random.weighted({ cash_out: 3, replace: 2 });
    const cash = gift_card_action === "cash_out" ? 3 : 0;
    const edge = random.weighted({ none: 3, promotional: 2, balance: cash, age: cash });
    const id = `GC-${random.digits(8)}`;
    const age = edge === "age" ? near(random, facts.giftCashWait) : random.int(95, 600);
    records.gift_cards[id] = {
      id,
      customer_id: random.chance(0.02) ? addStranger(scene) : callerAccount(scene).id,
      balance_cents:
        edge === "balance" ? near(random, facts.giftCashCeiling, 200) : random.int(1200, 4900),
      issued_on: addDays(today, -age),
      promotional: edge === "promotional",
    };
    return { gift_card_action, gift_card_code: id };
  },
};
