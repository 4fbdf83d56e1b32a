import { anyOf } from "../../../domain/any-of.js";
import type { Details } from "../../../domain/detail.js";
import { rivals } from "../shared/catalogue.js";

const code = /(?<!zip |postal |post )\bcode\b/;

export const credits = {
  seller: {
    type: "option",
    options: { own_site: "your own website", ...rivals },
    description: "Who offers the lower price: `own_site` is this store, and the rest are rivals.",
    question: "Which seller has the lower price?",
    cue: anyOf(
      /seller|retailer|competitor|\brival|vendor|merchant|\bwhere\b|somewhere else|elsewhere/,
      /\b(which|what|the|other|our) (\w+ )?(store|shop|site|website|company)\b(?! credit)/,
      /\bwho('s|se| is| has| was| offers| sells)/,
    ),
    optionCues: { own_site: /\bour (own )?(web)?site/i },
    sayings: ["I saw it at {}.", "The cheaper listing is at {}.", "I spotted the deal at {}."],
  },
  lower_price: {
    type: "money",
    description: "The lower price that the customer has seen, in cents.",
    question: "What price did you see?",
    cue: anyOf(
      /price(?![ -]?(match|adjust))|how (much|low|cheap)|\bcost|\b(amount|figure)\b/,
      /(selling|listed|going|advertised|offered|asking) (it )?(for|at)|charging|they charge/,
    ),
    sayings: ["The lower price is {}.", "It is listed for {}.", "The price I found was {}."],
  },
  promo_code: {
    type: "text",
    description: "The promo code that was not entered at checkout.",
    question: "What is the promo code?",
    cue: anyOf(
      code,
      /coupon|voucher|\b(which|what|the|your) (promo|discount|offer)|\b(mean|meant|forgot) to (type|enter|use)/,
    ),
    shape: /\b[A-Z]{4,}\d{4}\b/,
    sayings: ["The promo code is {}.", "I meant to enter {}.", "The coupon reads {}."],
  },
  lost_remedy: {
    type: "option",
    options: { refund: "a refund", reship: "the same order sent again" },
    description: "What the customer wants for the lost order.",
    question: "Do you want a refund or a reshipment?",
    cue: anyOf(
      /refund|re-?ship|re-?sen[dt]|replace|money back|reimburs|sent again|\bnew one\b/,
      /prefer|remedy|resol(ve|ution)|outcome|make (this|it|things) right/,
      /\b(what|how) (would|do) you (like|want) (me |us )?to (do|handle|fix)|still (want|need) the/,
    ),
    optionCues: {
      refund: /refund|money back/i,
      reship:
        /re-?ship|re-?sen[dt]|replac|\b(sen[dt]|ship)\w* (\S+ ){0,4}again|new (order|shipment)/i,
    },
    sayings: ["My preference is {}.", "Given the choice I'll take {}.", "What I'm after is {}."],
  },
  gift_card_code: {
    type: "text",
    description: "The code printed on the gift card and on its receipt.",
    question: "What is the gift card's code?",
    cue: anyOf(
      code,
      /card('s)? (number|id|details|serial)|\b(which|what) (gift )?card/,
      /(number|digits|printed) (on|of|from) (the|your) (back|receipt|gift card|card(?! on file))(?<!(four|4) digits \w+ \w+ card)/,
    ),
    shape: /\bGC-\d+/i,
    sayings: [
      "The gift card code is {}.",
      "The receipt for the gift card shows {}.",
      "Its printed code is {}.",
    ],
  },
  gift_card_action: {
    type: "option",
    options: { cash_out: "cashed out", replace: "replaced with a new one, as it no longer scans" },
    description: "What the customer wants done with the gift card.",
    question: "Do you want the gift card cashed out or replaced?",
    cue: anyOf(
      /\bcash|replace|paid out|(what|how) .*\b(do|done|help|need|happen)\b.*\b(card|it|balance)\b/,
      /what (would|do) you (like|want|need)|(the|what) (problem|issue|trouble)|(wrong|going on) with/,
    ),
    optionCues: {
      cash_out: /\bcash|pay ?out|paid out/i,
      replace: /replac|re-?issu|\bnew (gift )?(card|one)/i,
    },
    sayings: ["I want the gift card {}.", "Please get the card {}.", "I need that card {}."],
  },
  points: {
    type: "count",
    description:
      "How many points to redeem, always a multiple of 100. Null means all that can be spent.",
    question: "How many points do you want to redeem?",
    cue: anyOf(
      /how (many|much)|\b(what|which|an?|the) (amount|quantity)|number (of (\w+ )?points|in mind)/,
      /points? (amount|total|you('d| would)? (like|want))|all (of )?(your|the|them)|(full|whole|entire) balance/,
    ),
    shape: /(?<=\b(redeem|convert)(ing)?:? (all )?(of )?(your )?)\d[\d,]*\d(?= (\w+ ){0,3}points)/i,
    sayings: ["I want to redeem {} points.", "Let's use {} points.", "Take {} of my points."],
    missing: [
      "Use all the points that I can spend.",
      "I have no number in mind, so redeem every point that is available.",
      "As many points as I'm allowed to spend today, please.",
    ],
  },
} as const satisfies Details;
