import type { Details } from "../../../domain/detail.js";

export const orderChanges = {
  cancel_scope: {
    type: "option",
    options: {
      whole_order: "the whole order",
      only_item: "just the one item I name, and keep the rest",
      all_but_item: "everything except the one item I name",
    },
    description: "What to cancel: the whole order, only `item`, or every item other than `item`.",
    question: "How much of the order do you want to cancel?",
    cue: /whole|entire|full order|everything|how much of|part of|\b(all|some) (of )?(the |your )?items|(which|what) .*cancel|(just|only) (the|one|that|this|certain|specific)/i,
    sayings: ["I want to cancel {}.", "Please call off {}.", "You can drop {}."],
  },
  new_address: {
    type: "text",
    description: "Where the order is to go, as `street, city, ST 12345`, with the state's code.",
    question: "What is the new shipping address?",
    cue: /(?<!mail |billing )address|\bstreet\b|\bcity\b|destination|new zip|where .*\b(ship|sen[dt]|deliver|go\b)/i,
    sayings: ["The new address is {}.", "Please deliver it to {}.", "It needs to go to {}."],
  },
  new_payment: {
    type: "option",
    options: {
      paypal: "my PayPal account",
      installments: "the installment plan",
      gift_balance: "my gift balance, as far as that can be used, and my card for any rest",
    },
    description: "The kind of saved payment method that the customer wants to move the order to.",
    question: "Which payment method do you want to use?",
    cue: /payment (method|option|type)|(method|form|way) (of|to) pay|\b(how|what|which)\b.*\b(pay|paid|charged?|method|switch)|paypal|installment|gift balance/i,
    sayings: ["I want to pay with {}.", "Please switch it to {}.", "Put it on {}."],
  },
  new_speed: {
    type: "option",
    options: { express: "express", overnight: "overnight" },
    description: "The shipping speed that the customer wants.",
    question: "Which shipping speed do you want?",
    cue: /speed|express|overnight|how (fast|soon|quickly)|(shipping|delivery) (option|method|level|service)|(which|what) .*(upgrade|shipping)/i,
    sayings: ["The speed I want is {}.", "Make it {} shipping.", "I'd like it sent {}."],
  },
} as const satisfies Details;
