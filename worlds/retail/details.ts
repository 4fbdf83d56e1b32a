import type { Details } from "../../domain/detail.js";

export const details = {
  email: {
    type: "text",
    description: "The e-mail address of the caller's account.",
    question: "What is the e-mail address on your account?",
    cue: /e-?mail/i,
    sayings: ["My email is {}.", "The account is under {}.", "I signed up with {}."],
  },
  zip_code: {
    type: "text",
    description: "The billing ZIP code, as the caller gives it.",
    question: "What is your billing ZIP code?",
    cue: /\b(zip|post(al)? ?code)/i,
    sayings: [
      "My billing ZIP is {}.",
      "The ZIP code on my account is {}.",
      "I'm billed in ZIP {}.",
    ],
  },
  phone: {
    type: "text",
    description: "The phone number, as the caller gives it.",
    question: "What phone number do we have for you?",
    cue: /\b((tele)?phone|mobile|contact) (number|on)|your (tele)?phone\b/i,
    sayings: [
      "My phone number is {}.",
      "You can reach me on {}.",
      "The phone you have should be {}.",
    ],
  },
  date_of_birth: {
    type: "date",
    description: "The date of birth, as the caller gives it.",
    question: "What is your date of birth?",
    cue: /birth|\bborn\b|\bdob\b/i,
    sayings: ["My date of birth is {}.", "I was born on {}.", "My birthday is {}."],
  },
  card_last_four: {
    type: "text",
    description: "The last four digits of the card on file, as the caller gives them.",
    question: "What are the last four digits of the card on file?",
    cue: /last (four|4)|card on file/i,
    sayings: [
      "My card ends in {}.",
      "The last four digits are {}.",
      "The card on file ends with {}.",
    ],
  },
  order_id: {
    type: "text",
    description:
      "The order's id. If it is null, the order is the customer's one that has the item.",
    question: "What is the order number?",
    cue: /order (number|id|no\b|#|reference)|(which|what) order/i,
    sayings: ["The order number is {}.", "It's order {}.", "My confirmation says {}."],
    missing: [
      "I don't have the order number.",
      "I can't find the order number anywhere, sorry.",
      "No idea what the order number is, I deleted the confirmation.",
    ],
  },
  item: {
    type: "text",
    description: "The name of an item on the order.",
    question: "Which item is this about?",
    cue: /(which|what) (\w+ )?(item|product)|(item|product)('s)? name|name of the (item|product)/i,
    sayings: ["The item is the {}.", "It's about the {}.", "What I bought was the {}."],
  },
  condition: {
    type: "option",
    options: {
      unopened: "still sealed in its packaging",
      opened: "out of its packaging but unused",
      used: "a bit used by now",
    },
    description: "The state that the item is in.",
    question: "What condition is it in?",
    cue: /condition|\b(un)?opened\b|\b(un)?used\b|sealed|packaging/i,
    sayings: ["The item is currently {}.", "Right now it's {}.", "To be honest it is {}."],
  },
} as const satisfies Details;
