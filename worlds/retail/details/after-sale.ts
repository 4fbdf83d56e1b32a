import { anyOf } from "../../../domain/any-of.js";
import type { Details } from "../../../domain/detail.js";
import { colors } from "../records/products.js";

const trouble = anyOf(
  /describe|happen|\b(is|was|went|what's|exactly) wrong|wrong with|the matter|going on/,
  /\b(the|what|of) (problem|issue|trouble)/,
);

export const afterSale = {
  condition: {
    type: "option",
    options: {
      unopened: "still sealed in its packaging",
      opened: "out of its packaging but unused",
      used: "a bit used by now",
    },
    description: "The state that the item is in. An `opened` item has not been used.",
    question: "What condition is it in?",
    cue: anyOf(
      /condition|\b(what|the) (state|shape)\b|\b(still|brand|like) new\b/,
      /\b(un)?open(ed)?\b|\bseal(ed)?\b|packaging|unbox|\b(in|of) (the|its) (original )?box|\btags?\b/,
      /(?<!you )\b(un)?used\b|\b(un)?worn\b|\b(used?|wear|tried|washed) (it|them)\b|assembled/,
    ),
    optionCues: {
      unopened: /\bunopened|(?<!not |longer )\bsealed|(not|never|n't) (been )?opened/i,
      opened:
        /(?<!(not|never|n't|'ve|have) (been )?)\bopened\b|\bopen[ -]box|\b(is|it's) open\b|out of (its|the) (box|packaging)/i,
      used: /(^|\b(is|it's|been|as|bit|lightly|slightly|gently|or|and) |[:,(|] ?)(?<!(not|never|n't) been )(used|worn)\b(?! (for|to|at|on)\b)/i,
    },
    sayings: ["The item is currently {}.", "Right now it's {}.", "To be honest it is {}."],
  },
  color: {
    type: "option",
    options: colors,
    description: "The color that the customer wants the item in.",
    question: "Which color do you want?",
    cue: anyOf(
      /colou?r|variant|shade|\bfinish\b(?! (the|this|your|up))/,
      /\b(which|what) (one|version|option|replacement)|\b(exchang|swap|switch)\w* (\w+ ){0,3}(for\b|to\b(?! \w))/,
      /\b(which|what) (\w+ ){1,7}(instead|in its place|replacement)/,
    ),
    optionCues: { gray: /\bgr[ae]y\b/i },
    sayings: ["The color I want is {}.", "I'd rather have it in {}.", "Please send the {} one."],
  },
  damage: {
    type: "option",
    options: {
      cosmetic: "scuffed, though complete and fine to use",
      missing_parts: "with some parts missing, but nothing broken",
      unusable: "so badly broken that it is unusable",
    },
    description: "What was wrong with the item when it arrived.",
    question: "What kind of damage is it?",
    cue: anyOf(
      trouble,
      /damage|broken|cosmetic|scratch|usable|missing|\bparts\b|condition|what (state|shape)/,
      /how (bad|severe|serious)|\bstill (work|function|use)|what you (found|see|saw|noticed)/,
    ),
    optionCues: {
      cosmetic: /cosmetic|scuff|scratch|\bdent/i,
      missing_parts: /missing|incomplete|(spare|replacement) parts/i,
      unusable: /unusable|not usable|(?<!nothing (is )?)\bbroken/i,
    },
    sayings: ["It arrived {}.", "It came out of the box {}.", "When I unpacked it, I found it {}."],
  },
  fault_cause: {
    type: "option",
    options: {
      defect: "it failed by itself in normal use",
      accident: "I broke it by accident",
      wear: "it has simply worn out from everyday use",
    },
    description: "Why the item no longer works: a defect, an accident, or wear and tear.",
    question: "What caused the fault?",
    cue: anyOf(
      trouble,
      /cause|\bfault|defect|accident|\bwear\b|malfunction|dropped|(on|by) (its own|itself)/,
      /\b(how|why|when) (\w+ ){1,3}(break|broke|fail|stop|start|quit)/,
    ),
    optionCues: {
      defect: /defect|(by|on) (itself|its own)|normal use/i,
      accident: /accident|dropped/i,
      wear: /\bwear\b|\bworn\b/i,
    },
    sayings: [
      "What happened is that {}.",
      "As for the cause, {}.",
      "The story is a short one: {}.",
    ],
  },
} as const satisfies Details;
