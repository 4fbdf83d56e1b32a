import type { Lack } from "../../../domain/detail.js";
import { cues } from "../../cues.js";

export const lacks: Record<string, Lack> = {
  name: { cue: cues.name, what: "the name on the account", instead: "email" },
  user_id: { cue: cues.userId, what: "a user or customer ID", instead: "email" },
  order: { cue: cues.order, what: "an order for this" },
  address: { cue: cues.address, what: "a street address for this" },
  refund_method: { cue: cues.payment, what: "a preference about the payment method" },
  item_id: {
    cue: /\b(item|product|variant)[ _](id|number|code)|\bsku\b|\b(serial|model) number/i,
    what: "an item or serial number",
    instead: "item",
  },
  tracking: { cue: /\btracking (number|id|code)/i, what: "a tracking number", instead: "order_id" },
  proof: {
    cue: /\b(photo|picture|image|screenshot|link|url|proof)s?\b|\b(a|your|copy of the) receipt/i,
    what: "a photo, link or receipt",
  },
  dates: {
    cue: /\b(order|purchase|delivery) date|\bdate (of (purchase|delivery)|you|it)|\bwhen (did|was|you (\w+ed|bought)|it)\b/i,
    what: "the dates",
    instead: "order_id",
  },
};
