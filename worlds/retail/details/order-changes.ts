import { anyOf } from "../../../domain/any-of.js";
import type { Details } from "../../../domain/detail.js";
import { cues, listed } from "../../cues.js";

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
    cue: anyOf(
      /whole|entire|\b(full|complete) (order|cancel)|everything|\ball of (it|them)\b/,
      /how much of|part of|partial|\b(all|some) (of )?(the |your )?items|\b(other|remaining) items|the rest\b/,
      /(which|what) .*(cancel|remove|(come|take) off)|\bto keep\b/,
      /(just|only) (the|one|that|this|certain|specific)/,
    ),
    sayings: ["I want to cancel {}.", "Please call off {}.", "You can drop {}."],
  },
  new_address: {
    type: "text",
    description: "Where the order is to go, as `street, city, ST 12345`, with the state's code.",
    question: "What is the new shipping address?",
    cue: cues.address,
    listed: listed.address,
    // The whole address, or only its number and street where the rest is written another way.
    shape:
      /\b\d{1,5} ([A-Z][a-z]+ ){1,2}([A-Z][a-z]{3,}, \w+, [A-Z]{2} \d{5}|(?=St|Ave|R(oa)?d|La?n|Dr|Court|Ct))/,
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
    cue: cues.payment,
    listed: listed.payment,
    optionCues: { paypal: /pay ?pal/i, installments: /install?ment/i, gift_balance: /\bgift\b/i },
    sayings: ["I want to pay with {}.", "Please switch it to {}.", "Put it on {}."],
  },
  new_speed: {
    type: "option",
    options: { express: "express", overnight: "overnight" },
    description: "The shipping speed that the customer wants.",
    question: "Which shipping speed do you want?",
    cue: anyOf(
      /speed|express|overnight|how (much )?(fast|soon|quick|urgent)|\bwhen (\w+ ){1,3}(need|want|like) (it|the)/,
      /(shipping|delivery) (option|method|level|service)|\btier\b/,
      /(which|what) .*(upgrade|shipping|service|(kind|type) of delivery)/,
    ),
    optionCues: { overnight: /overnight|next[ -]day/i },
    sayings: ["The speed I want is {}.", "Make it {} shipping.", "I'd like it sent {}."],
  },
} as const satisfies Details;
