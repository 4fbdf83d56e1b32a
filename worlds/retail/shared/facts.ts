import { rule, set } from "../../../domain/fact-kinds.js";

const identity = {
  items: {
    zip_code: "billing ZIP code",
    phone: "phone number",
    date_of_birth: "date of birth",
    card_last_four: "last four card digits",
  },
  sizes: [1, 2],
} as const;

export const facts = {
  identityAfterSale: set({
    ...identity,
    topic: "the identity check for returns, exchanges, damaged items and warranty claims",
    wordings: [
      "Before a return, an exchange, a damage report or a warranty claim, check the caller's {} against the account.",
      "For returns, exchanges, damaged items and warranty claims, we verify people by their {}.",
      "Anyone asking for a return or an exchange, or claiming for damage or under warranty, has to give the right {}.",
    ],
  }),
  identityOrderChanges: set({
    ...identity,
    topic: "the identity check for cancellations and for address, payment and shipping changes",
    wordings: [
      "Before cancelling an order or changing its address, payment or shipping speed, check the caller's {} against the account.",
      "For cancellations, address changes, payment changes and shipping upgrades, we verify people by their {}.",
      "Anyone who wants an order cancelled, redirected, paid for differently or shipped faster has to give the right {}.",
    ],
  }),
  identityCredits: set({
    ...identity,
    topic:
      "the identity check for price matches, promo codes, lost or late parcels, gift cards and points",
    wordings: [
      "Before a price match, a missed promo code, a lost or late parcel, a gift card cash-out or replacement, or a points redemption, check the caller's {} against the account.",
      "For price matches, missed promo codes, lost parcels, late deliveries, gift card cash-outs and replacements, and redeeming loyalty points, we verify people by their {}.",
      "Anyone who contacts us over a price match, a forgotten promo code, a lost or late delivery, cashing out or replacing a gift card, or redeeming points has to give the right {}.",
    ],
  }),
  identityMismatch: rule({
    topic: "what happens when a caller fails the identity check",
    wordings: [
      "Find the account by e-mail address, and run the identity check for each request separately: if a detail required for that request is wrong, decline it as identity-failed before looking at anything else, but ignore a wrong detail that it does not require.",
      "We look the account up by e-mail, and only the identity details required for a request count for it; one of those being wrong means that request is declined as identity-failed, ahead of any other reason, while the caller's other requests are judged by their own checks.",
      "Once the account is found by e-mail, a mismatch on a required identity detail outranks every other reason and that one request is declined as identity-failed; a mismatch on a detail not required for the request changes nothing.",
    ],
  }),
  ownOrdersOnly: rule({
    topic: "requests about an order on somebody else's account",
    wordings: [
      "If a verified caller asks about an order that is on someone else's account, decline as not-account-holder whatever else might apply.",
      "We never act on another customer's order, family included: after the identity check, that is a not-account-holder decline before any other reason.",
      "An order that does not belong to the verified caller is declined as not-account-holder, and no other rule needs looking at.",
    ],
  }),
  orderWithoutNumber: rule({
    topic: "finding an order when the caller has no order number",
    wordings: [
      "A caller who lacks the order number is served all the same: ask for the name of an item, and use the order on their account that has it.",
      "Never turn a request down for want of an order number, since an item's name is enough to pick the order out of the caller's order list.",
      "With no order number to go on, look through the caller's orders for the item that they name, and carry on with that order as usual.",
    ],
  }),
  takenAtTheirWord: rule({
    topic: "the proof that customers must show for what they report",
    wordings: [
      "We ask for no photos, receipts or links: what customers report about an item, a parcel or a price is taken as true, while dates, statuses and sums paid come from our system.",
      "Take dates, statuses and amounts paid from the system, and take the customer's word, with no proof, for the state of an item, a missing parcel or a price seen.",
      "Customers need not prove what they say of an item, a parcel or a price they saw, but for dates, statuses and what was paid, our own records decide.",
    ],
  }),
  separateRules: rule({
    topic: "whether one kind of request borrows the rules of another, and sales tax",
    wordings: [
      "A fee, limit, exclusion or waiver holds only for the kind of request that it is stated for, and no tax or other unstated charge is ever added.",
      "Do not carry fees, limits, exclusions or waivers over from one kind of request to another, and add nothing to a sum, tax included, that its own rules do not name.",
      "Each kind of request has its own fees, limits, exclusions and waivers, which never apply to other kinds, and our sums involve no tax or unlisted extras.",
    ],
  }),
  declineBeforeEscalating: rule({
    topic: "whether declining or escalating comes first",
    wordings: [
      "Escalate only what we would otherwise have done: a request that has to be declined is declined, and neither kind gets any change on the account beyond its wrap-up.",
      "If there are grounds both to decline and to escalate, decline; in either case file the wrap-up and change nothing else for that request.",
      "A decline outranks an escalation, and a request that ends in either one leaves nothing behind in the system but its wrap-up.",
    ],
  }),
  tellOutcome: rule({
    topic: "what the customer must be told when a request is carried out",
    wordings: [
      "Whenever a request goes through, tell the customer its reference, the amount being refunded, credited or charged (if any), and any new date that we set.",
      "After carrying a request out, always state the reference that the system gave it, along with any sum that the customer gets or pays and any date we have set for them.",
      "Customers must hear three things when we act, as far as they apply: the reference, the money going to or coming from them, and any date that we have fixed.",
    ],
  }),
};
