import { amount, choice, percent, rule, set, steps, wait } from "../../../../domain/fact-kinds.js";
import { delayCauses } from "../../records/orders.js";

function flatCredit(speed: string, values: readonly number[]) {
  return amount({
    topic: `the flat credit for a late delivery by ${speed} shipping`,
    values,
    wordings: [
      `The flat credit for a late delivery is {} if the order went by ${speed} shipping.`,
      `On ${speed} shipping, a late delivery has a flat credit of {}.`,
      `When an order sent ${speed} is delivered late, use {} as its flat credit.`,
    ],
  });
}

export const facts = {
  lateStandard: flatCredit("standard", steps(300, 800, 50)),
  lateExpress: flatCredit("express", steps(900, 1400, 50)),
  lateOvernight: flatCredit("overnight", steps(1600, 2600, 100)),
  lateThreshold: wait({
    topic: "the shortest delay that qualifies for a late delivery credit",
    values: [1, 2, 3, 4],
    wordings: [
      "A late delivery claim is declined as below-minimum unless the order arrived {} after its promised date.",
      "We credit a late delivery only if it missed the promised date by {}; anything less gets a below-minimum decline.",
      "To earn a late delivery credit, the delay from promised date to delivery must be {}, or else decline as below-minimum.",
    ],
  }),
  lateSevere: wait({
    topic: "the delay at which a late delivery counts as severe",
    values: steps(6, 12, 1),
    wordings: [
      "A late delivery is severe when the order arrived {} after its promised date.",
      "We call a late delivery severe if it missed the promised date by {}.",
      "Treat a late delivery as severe once the delay from promised date to delivery is {}.",
    ],
  }),
  lateSevereShare: percent({
    topic: "the percentage credit for a severe late delivery",
    values: steps(5, 23, 2),
    wordings: [
      "The percentage credit for a severe late delivery is {} of the order's subtotal.",
      "When a late delivery is severe, work out its percentage credit as {} of the subtotal.",
      "Take {} of the subtotal to get the percentage credit on a severely late delivery.",
    ],
  }),
  lateCombination: choice({
    topic: "how the two credits combine when a late delivery is severe",
    options: {
      instead: "the percentage credit in place of the flat credit",
      both: "the flat credit and the percentage credit added together",
      larger: "the larger of the flat credit and the percentage credit",
    },
    wordings: [
      "For a severe late delivery the customer gets {}.",
      "What we pay when a late delivery is severe is {}.",
      "Settle a severely late delivery with {}.",
    ],
  }),
  lateExcused: set({
    topic: "the causes of delay that are excused in a late delivery claim",
    items: delayCauses,
    sizes: [2],
    wordings: [
      "A late delivery is declined as not-covered if any tracking scan gives one of these as the cause of a delay: {}.",
      "We excuse two causes of late delivery, {}, and a scan showing either means a not-covered decline.",
      "Check the scans on a late delivery: delays put down to {} each lead to a not-covered decline, and no other cause does.",
    ],
  }),
  lateCredit: rule({
    topic: "the compensation for an ordinary late delivery, and the order status that it needs",
    wordings: [
      "A late delivery that qualifies but is not severe gets just the flat credit for its shipping speed, and a claim on an order that is not delivered is declined as wrong-order-status.",
      "Decline a late delivery claim as wrong-order-status unless the order is delivered; if it qualifies without being severe, give the flat credit for the order's speed and no more.",
      "Only delivered orders can claim for late delivery (others get a wrong-order-status decline), and short of a severe delay, a valid claim earns the flat credit for the speed alone.",
    ],
  }),
};
