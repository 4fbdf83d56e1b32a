import {
  amount,
  ceiling,
  floor,
  percent,
  rule,
  steps,
  window,
} from "../../../../domain/fact-kinds.js";
import { tierWaiver } from "../../shared/tier-waiver.js";

export const facts = {
  paymentWindow: window({
    topic: "the time limit for a payment change",
    values: steps(4, 20, 2),
    wordings: [
      "A payment change has to be requested {} after the order was placed, or it is declined as outside-window.",
      "We change how an order is paid only if it was placed {} ago; older orders get an outside-window decline.",
      "Decline a payment change as outside-window unless the time since ordering is {}.",
    ],
  }),
  paymentPaypalFee: amount({
    topic: "the fee for a payment change to PayPal",
    values: steps(125, 425, 25),
    wordings: [
      "A payment change to PayPal carries a fee of {}.",
      "We charge {} for moving an order's payment over to PayPal.",
      "When a customer switches an order's payment to PayPal, the fee for the change is {}.",
    ],
  }),
  paymentInstallmentFloor: floor({
    topic: "the smallest order total for a payment change to installments",
    values: steps(6000, 15_000, 1000),
    wordings: [
      "A payment change to installments needs an order total, shipping included, of {}, or it is declined as below-minimum.",
      "We move an order's payment to installments only if its subtotal plus shipping is {}; smaller ones get a below-minimum decline.",
      "Decline a switch of payment to installments as below-minimum unless the order came to {} with shipping.",
    ],
  }),
  paymentInstallmentShare: percent({
    topic: "the percentage charged as a setup fee on a payment change to installments",
    values: steps(2, 11, 1),
    wordings: [
      "The setup fee for a payment change to installments is {} of the order total, shipping included.",
      "Unless it is waived, moving an order's payment to installments costs a setup fee of {} of the sum of its subtotal and shipping.",
      "When payment switches to installments, add the order's shipping to its subtotal and take {} of that as the setup fee.",
    ],
  }),
  paymentInstallmentWaiver: tierWaiver({
    topic: "the loyalty tiers that are spared the installment setup fee on payment changes",
    wordings: [
      "On a payment change to installments, the setup fee is waived for {}.",
      "The people who can switch an order's payment to installments with no setup fee are {}.",
      "We drop the installment setup fee from a payment change for {}.",
    ],
  }),
  paymentGiftCap: ceiling({
    topic: "the most that a payment change may put on a gift balance",
    values: steps(7500, 20_000, 1250),
    wordings: [
      "A payment change can put {} of an order on the gift balance.",
      "However much a gift balance holds, a payment change draws {} from it.",
      "In a payment change the share paid from the gift balance is capped, so that it comes to {}.",
    ],
  }),
  paymentSplitFee: amount({
    topic: "the fee for a payment change that splits an order between gift balance and card",
    values: steps(110, 380, 30),
    wordings: [
      "A payment change to the gift balance is free if that pays for everything, and costs {} if part stays on the card.",
      "We charge {} for a payment change that ends up split between gift balance and card, and nothing when the gift balance covers it all.",
      "Switching payment to the gift balance has a fee only when the card must pay a remainder, and that fee is {}.",
    ],
  }),
  paymentCharges: rule({
    topic: "how a payment change divides the order total among methods",
    wordings: [
      "In a payment change, PayPal or installments take the whole of the subtotal plus shipping, while a gift balance takes as much as its funds and the cap allow, and the card on file takes any rest.",
      "A payment change to the gift balance charges it the least of the order total with shipping, what it holds and the cap, leaving any remainder on the card on file; a change to PayPal or installments moves that whole total.",
      "Only a gift balance ever splits a payment change: it pays all it can of the subtotal and shipping, within its funds and the cap, with the card on file covering what is left, whereas PayPal and installments pay it all.",
    ],
  }),
  paymentTerms: rule({
    topic: "the order statuses that allow a payment change, and the sum that the customer is told",
    wordings: [
      "A payment change is possible at every status but cancelled, which is declined as wrong-order-status, and the sum to tell the customer is the fee, if there is one.",
      "Decline a payment change as wrong-order-status only on a cancelled order; when one goes through, the amount that the customer must hear is any fee, rather than the charges.",
      "On a payment change the one sum we have to state is the fee, if any, and the one status that gets a wrong-order-status decline is cancelled.",
    ],
  }),
};
