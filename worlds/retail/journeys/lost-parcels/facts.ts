import {
  amount,
  ceiling,
  limit,
  percent,
  rule,
  steps,
  term,
  wait,
  window,
} from "../../../../domain/fact-kinds.js";

export const facts = {
  lostSilence: wait({
    topic: "the wait after the last tracking scan before a parcel in transit counts as lost",
    values: steps(3, 10, 1),
    wordings: [
      "A parcel in transit counts as lost once its latest scan is {} old; before that, decline the claim as too-early.",
      "Decline a lost parcel claim on a shipped order as too-early unless {} went by between its most recent scan and today.",
      "We accept that a shipped parcel is lost only when it was last scanned {} ago, and give earlier claims a too-early decline.",
    ],
  }),
  lostDeliveredWindow: window({
    topic: "the time limit for a lost parcel claim on an order marked delivered",
    values: steps(4, 18, 2),
    wordings: [
      "A lost parcel claim on an order marked delivered has to be made {} after that delivery, or it is declined as outside-window.",
      "If a missing parcel shows as delivered, we take the lost parcel claim only when the delivery date is {} ago; later ones get an outside-window decline.",
      "Decline a lost parcel that the carrier marked delivered as outside-window, unless the time since that date is {}.",
    ],
  }),
  lostDeliveredShare: percent({
    topic: "the percentage refunded for a lost parcel that was marked delivered",
    values: steps(50, 95, 5),
    wordings: [
      "The refund for a lost parcel that was marked delivered is {} of the subtotal, with no shipping or goodwill added.",
      "When a lost parcel shows as delivered and the customer wants a refund, pay {} of the order's subtotal and nothing more.",
      "A refund on a lost parcel claim for a delivered order consists solely of {} of its subtotal.",
    ],
  }),
  lostGoodwill: amount({
    topic: "the goodwill payment added to the refund for a parcel lost in transit",
    values: steps(300, 1500, 100),
    wordings: [
      "The refund for a parcel lost in transit is the subtotal, plus the shipping charge, plus {} as goodwill.",
      "When a shipped order is lost and the customer wants a refund, add a goodwill payment of {} to its subtotal and shipping.",
      "A lost parcel that was never marked delivered is refunded with {} of goodwill on top of all that was paid for the items and shipping.",
    ],
  }),
  lostReshipLead: term({
    topic: "the shipping date when a lost parcel is reshipped",
    values: steps(1, 9, 1),
    wordings: [
      "The reshipment of a lost parcel ships {} after the claim.",
      "When a lost parcel is to be sent again, set its ship date to {} from today.",
      "A lost order that we reship goes out {} after the day we are told.",
    ],
  }),
  lostCeiling: ceiling({
    topic: "the highest subtotal for which a lost parcel claim needs no escalation",
    values: steps(35_000, 80_000, 5000),
    wordings: [
      "The desk settles a lost parcel claim only if the order's subtotal is {}, and escalates the rest as over-limit.",
      "Escalate a lost parcel as over-limit, whichever remedy is wanted, unless the subtotal is {}.",
      "We may refund or reship a lost parcel with a subtotal of {}; a bigger one gets an over-limit escalation.",
    ],
  }),
  lostFrequency: limit({
    topic: "how many earlier lost parcel claims a customer may have before the next is escalated",
    values: [1, 2, 3],
    wordings: [
      "We settle a lost parcel ourselves only if the number of earlier lost parcel claims on the account is {}; otherwise escalate it as too-frequent.",
      "Count all the lost parcel claims already on the account, and escalate a new one as too-frequent unless that count is {}.",
      "A further lost parcel gets a too-frequent escalation, except where the account's total of past lost parcel claims is {}.",
    ],
  }),
  lostState: rule({
    topic: "the order statuses that allow a lost parcel claim, and parcels with a signature",
    wordings: [
      "A lost parcel claim is declined as wrong-order-status unless the order is shipped or delivered, and escalated as signed-for if a scan shows that it was signed for.",
      "Only shipped and delivered orders can be claimed as lost (decline others as wrong-order-status), and a signature among the scans means a signed-for escalation.",
      "Escalate a lost parcel as signed-for when its tracking has a signature, and give a wrong-order-status decline to one whose order is neither shipped nor delivered.",
    ],
  }),
  lostRemedy: rule({
    topic: "who chooses between a refund and a reshipment for a lost parcel",
    wordings: [
      "For a lost parcel the customer chooses between a refund and a reshipment, and a reshipment is free and comes with no money.",
      "Ask whether the customer wants a lost order refunded or sent again, and do as they say; if it is sent again, no money changes hands.",
      "Whether a lost parcel is refunded or reshipped is up to the customer, who neither pays nor gets anything extra for a reshipment.",
    ],
  }),
};
