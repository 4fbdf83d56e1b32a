import { anyOf } from "../domain/any-of.js";

/** How a bot asks for the details that most businesses have. */
export const cues = {
  name: anyOf(
    /\b(first|last|full|your|their|passengers?'?s?|friend's|customer|legal) ?names?\b/,
    /\bsurname/,
    /(?<!(item|product|store|seller)('s)? )\bnames? (and|on|for each|of (the |each |all )?(\w+ )?(passenger|person|account))/,
    /\bwho (am i|i'm) (speaking|talking|chatting)|^name\b/,
  ),
  email: /(?<!(?:via|by|confirmation|instructions) )\be-?mail/i,
  zip: /(?<!state(,|, and| and) |state\/)\b(zip|post(al)? ?code)/i,
  phone: anyOf(
    /\b((tele)?phone|mobile|cell|contact) (number|no\b|#)|\bwhich (\w+ )?line\b|\bwhich number\b/,
    /^(tele)?phone\b|\b(tele)?phone (on file|on (the|your) account)/,
    /(,|\band|\bor) (your )?(phone|mobile|cell)\b(?!'| \w+ing| data| is)/,
    /\bwhat(?:'s| is) your (tele)?phone\?|\bnumber (we|i) can (reach|call)/,
  ),
  birthDate: /birth|\bborn\b|\bdob\b/i,
  userId:
    /\b(user|customer|account|member(ship)?|loyalty)[ _]?(id|number|name)s?\b(?<!(customer|account) name)/i,
  order: anyOf(
    /\b(order|reservation|booking|confirmation)[ _]?(numbers?\b|ids?\b|no\b|#|reference|code)/,
    /\b(which|what) (of (the|these|those|your) )?((?!items?\b|products?\b|is\b|was\b|in\b|you\b|flights?\b)\w+ ){0,2}(order|reservation|booking|purchase)s?\b/,
    /(?<!user |flight |phone )\b(id|number) (of|for) (the|your|that) (\w+ )?(order|reservation|booking)/,
  ),
  item: anyOf(
    /\b(which|what) (of (the|these|those|your) )?(\S+ ){0,2}(item|product|variant)/,
    /\b(item|product)('s|\(s\))?[ _](names?|ids?)\b|^(the |confirm the )?(\w+ )?(item|product)s?\b/,
    /\b(names?|description|ids?) of (the |an |any |one |at least one )(\w+ ){0,3}(item|product)/,
    /(,|\band|\bme|\bknow|\bprovide|\bneed|\bname|\bdescribe) (the|an|one) (\w+ )?(item|product)(?!'s)(?! (is|was|has)\b)/,
    /\bwhich (?!order|one|of|payment|method|option|flight|date)(\S+ ){1,14}to (return|exchange|swap)\b/,
    /\bwhat (did )?you (buy|bought|order|purchase)/,
    /\bwhat('s| is| was) (in|on) (the|that|your) (order|parcel|package)/,
  ),
  payment: anyOf(
    /\b(payment|refund)[ _](method|option|type|id|preference|destination|details|information)/,
    /\b(method|form|way) (of|to) pay|\bpay with\b|\bhow (\w+ ){1,5}(pay|refunded)\b/,
    /\bwhere (\w+ ){1,5}refund/,
    /\b(which|what) (of your )?(\w+ ){0,2}(card|method|certificate)s?\b|\b(card|certificate) id\b/,
    /\bcard (details|information)|\b(valid|another|different) (credit |gift )?card/,
    /\bids? of (the|a|your) (\w+ )?(card|certificate)/,
    /\boriginal payment\b/,
  ),
  address: anyOf(
    /(?<!mail |billing |your shipping |to )\baddress\b(?! (change|update))/,
    /\b(provide|is|confirm) your shipping address/,
    /\bstreet\b|\bwhere (\w+ ){1,7}(ship|sen[dt]|deliver|redirect)(?!\w* (the|your) refund)/,
  ),
  reason: /(?<!security |privacy )\breasons?\b|\bwhy (\w+ ){0,2}(you|the)\b/i,
};
