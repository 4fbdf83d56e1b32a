import { amount, ceiling, rule, set, steps, term } from "../../../../domain/fact-kinds.js";
import { speeds } from "../../records/orders.js";
import { tierWaiver } from "../../shared/tier-waiver.js";

export const facts = {
  addressRelabelFee: amount({
    topic: "the relabeling fee for an address change on a packed order",
    values: steps(150, 650, 50),
    wordings: [
      "Changing the address on a packed order carries a relabeling fee of {}.",
      "If an order is packed but not yet shipped, the relabeling fee for an address change is {}.",
      "Unless it is waived, we charge {} for relabeling when a packed order gets a new address.",
    ],
  }),
  addressRelabelWaiver: tierWaiver({
    topic: "the loyalty tiers that are spared the relabeling fee on address changes",
    wordings: [
      "On address changes, the relabeling fee, and no other charge, is waived for {}.",
      "The one address change fee that can be waived is the relabeling fee, and we drop it for {}.",
      "When an address changes, the people who skip the relabeling fee (though no other fee) are {}.",
    ],
  }),
  addressRerouteFee: amount({
    topic: "the rerouting fee for an address change on a shipped order",
    values: steps(925, 1925, 100),
    wordings: [
      "Changing the address on a shipped order carries a rerouting fee of {}, in place of the relabeling fee.",
      "For an address change on a parcel in transit we charge {} for rerouting and nothing for relabeling.",
      "Once an order has shipped, an address change has no relabeling fee but a rerouting fee, which is {}.",
    ],
  }),
  addressFixedSpeed: set({
    topic: "the shipping speed that rules out an address change in transit",
    items: speeds,
    sizes: [1],
    wordings: [
      "A shipped order can have its address changed unless it went by {} shipping: decline that as wrong-order-status.",
      "We can change the address of parcels in transit at every speed except {}, for which it is a wrong-order-status decline.",
      "Decline an address change on a shipped order as wrong-order-status when, and only when, its speed is {}.",
    ],
  }),
  addressRemoteSurcharge: amount({
    topic: "the surcharge for an address change to Alaska or Hawaii",
    values: steps(1200, 3200, 200),
    wordings: [
      "An address change to Alaska or Hawaii adds a surcharge of {}, for every customer and at every stage.",
      "If an order's new address is in AK or HI, anyone pays {} on top of whatever else the change costs.",
      "Redirecting an order to Hawaii or Alaska costs every customer an extra {}, even when the address change is otherwise free.",
    ],
  }),
  addressStateDelay: term({
    topic: "how far an address change to another state moves the promised date",
    values: steps(1, 8, 1),
    wordings: [
      "An address change into a different state from the order's current one adds {} to its promised date.",
      "When an order's new address is in another state than its old one, the new promised date is {} after the old promised date.",
      "Push the promised delivery date back by {} if an address change takes the order across a state line.",
    ],
  }),
  addressCeiling: ceiling({
    topic: "the highest subtotal for an address change to another state without escalation",
    values: steps(35_000, 80_000, 5000),
    wordings: [
      "An address change into another state is escalated as over-limit unless the order's subtotal is {}.",
      "We redirect an order across a state line ourselves only if its subtotal is {}; above that, the address change gets an over-limit escalation.",
      "For an out-of-state address change the subtotal must be {}, or else escalate it as over-limit.",
    ],
  }),
  addressState: rule({
    topic: "the order statuses that allow an address change, and the cost while processing",
    wordings: [
      "An address change on a delivered or cancelled order is declined as wrong-order-status, and on a processing order it has no relabeling or rerouting fee.",
      "Processing orders pay neither for relabeling nor for rerouting when their address changes, while delivered and cancelled ones get a wrong-order-status decline.",
      "Decline an address change as wrong-order-status once the order is delivered or cancelled; if it is still processing, charge no relabeling or rerouting fee.",
    ],
  }),
  addressSameState: rule({
    topic: "the promised date and the value limit for an address change within one state",
    wordings: [
      "An address change within the same state has no limit on the order's value, and leaves the promised date as it is, so that date need not be told.",
      "If an order's new address is in the state it was already going to, any subtotal is fine, and the promised date stays put and need not be mentioned.",
      "In-state address changes are never escalated for their value, and keep the order's promised date, which we do not have to repeat to the customer.",
    ],
  }),
};
