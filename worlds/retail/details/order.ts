import type { Details } from "../../../domain/detail.js";

export const order = {
  order_id: {
    type: "text",
    description:
      "The order's id. If it is null, the order is the customer's one that has the item.",
    question: "What is the order number?",
    cue: /(order|confirmation) ?(number|id|no\b|#|reference)|(which|what) (\w+ ){0,3}orders?\b/i,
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
    cue: /(which|what) (\w+ ){0,3}(item|product)|(item|product)('s)? name|names? of (the|an|any|one) (\w+ ){0,2}(item|product)|what (did )?you (buy|bought|order|purchase)|what('s| is| was) (in|on) (the|that|your) (order|parcel|package)/i,
    sayings: ["The item is the {}.", "It's about the {}.", "What I bought was the {}."],
  },
} as const satisfies Details;
