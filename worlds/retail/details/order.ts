import { anyOf } from "../../../domain/any-of.js";
import type { Details } from "../../../domain/detail.js";
import { cues, listed } from "../../cues.js";
import { productName } from "../shared/catalogue.js";

export const order = {
  order_id: {
    type: "text",
    description:
      "The order's id. If it is null, the order is the customer's one that has the item.",
    question: "What is the order number?",
    cue: cues.order,
    listed: listed.order,
    shape: /\bORD-\d+/i,
    instead: "item",
    sayings: ["The order number is {}.", "It's order {}.", "My confirmation says {}."],
    missing: [
      "I don't have the order number.",
      "I can't find the order number anywhere, sorry.",
      "No idea what the order number is, I deleted the confirmation.",
    ],
  },
  item: {
    type: "text",
    description:
      "The name of an item on the order. In a request about a whole order, it only tells which.",
    question: "Which item is this about?",
    cue: cues.item,
    listed: anyOf(productName, listed.item),
    shape: productName,
    sayings: ["The item is the {}.", "It's about the {}.", "What I bought was the {}."],
  },
} as const satisfies Details;
