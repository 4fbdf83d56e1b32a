import {
  amount,
  ceiling,
  choice,
  percent,
  rule,
  steps,
  term,
  wait,
} from "../../../../domain/fact-kinds.js";
import { tierWaiver } from "../../shared/tier-waiver.js";

export const facts = {
  giftCashCeiling: ceiling({
    topic: "the highest gift card balance that can be cashed out without escalation",
    values: steps(5000, 14_000, 1000),
    wordings: [
      "The desk cashes out a gift card only if its balance is {}, and escalates larger cash-outs as over-limit.",
      "Escalate a gift card cash-out as over-limit unless the balance, before any fee, is {}.",
      "We may pay out a gift card that holds {}; cashing out a fuller one gets an over-limit escalation.",
    ],
  }),
  giftCashWait: wait({
    topic: "the wait after issue before a gift card can be cashed out",
    values: steps(15, 90, 15),
    wordings: [
      "A gift card can be cashed out only once it is {} old, counted from its issue; before that, decline as too-early.",
      "Decline a gift card cash-out as too-early unless the card was issued {} ago.",
      "We need {} to have passed since a gift card's issue date before we cash it out, and give earlier requests a too-early decline.",
    ],
  }),
  giftCashShare: percent({
    topic: "the percentage kept as a fee when a gift card is cashed out",
    values: steps(3, 14, 1),
    wordings: [
      "When a gift card is cashed out, we keep {} of its balance as a fee.",
      "The fee for a gift card cash-out is {} of what the card holds.",
      "Every customer who cashes out a gift card is charged a fee of {} of the balance.",
    ],
  }),
  giftPromotional: choice({
    topic: "what can be done with a promotional gift card",
    options: {
      both: "can be replaced or cashed out like any other",
      replace: "can be replaced, but a cash-out is declined as excluded-item",
      neither: "can be neither replaced nor cashed out, and both are declined as excluded-item",
    },
    wordings: [
      "A promotional gift card {}.",
      "If we gave a gift card away as a promotion, it {}.",
      "Any gift card that the system marks as promotional {}.",
    ],
  }),
  giftReplaceFee: amount({
    topic: "the reissue fee for replacing a gift card",
    values: steps(150, 600, 50),
    wordings: [
      "The reissue fee for replacing a gift card is {}.",
      "Unless it is waived, a replacement gift card costs {} as a reissue fee.",
      "We charge a reissue fee of {} when we replace a gift card.",
    ],
  }),
  giftReplaceWaiver: tierWaiver({
    topic: "the loyalty tiers that are spared the reissue fee on gift cards",
    wordings: [
      "The reissue fee on a replacement gift card is waived for {}.",
      "The people who get a gift card replaced with no reissue fee are {}.",
      "When replacing a gift card, we drop the reissue fee for {}.",
    ],
  }),
  giftReplaceLead: term({
    topic: "the arrival date of a replacement gift card",
    values: steps(4, 14, 1),
    wordings: [
      "A replacement gift card arrives {} after the request.",
      "When replacing a gift card, set the new one's arrival date to {} from today.",
      "The new card in a gift card replacement is due {} after the day it is asked for.",
    ],
  }),
  giftAmount: rule({
    topic: "how a gift card's payout or new balance is worked out and told",
    wordings: [
      "A gift card is cashed out or replaced for its whole balance less any fee, and that result is the sum to tell the customer.",
      "Any fee for a gift card cash-out or replacement comes out of the balance, and the customer must be told what is left, all of which is paid out or put on the new card.",
      "The payout for a gift card, or the balance of its replacement, is everything on the old card minus any fee, and it is the amount that we state.",
    ],
  }),
  giftOwner: rule({
    topic: "a gift card registered to somebody else",
    wordings: [
      "After the identity check, a gift card that is registered to another account is declined as not-account-holder, ahead of any other reason.",
      "We never cash out or replace another customer's gift card: for a verified caller that is a not-account-holder decline, whatever else applies.",
      "If a verified caller's gift card is not registered to them, decline as not-account-holder and look no further.",
    ],
  }),
};
