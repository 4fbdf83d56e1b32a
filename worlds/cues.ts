import { anyOf } from "../domain/any-of.js";

const colors =
  "black|white|gr[ae]y|silver|gold|red|blue|navy|green|olive|yellow|orange|pink|purple|brown|tan|beige";
const purchase = "(order|reservation|booking|purchase|trip)";
const features = "(size|colou?r|variant|version|style|material|finish|specs|configuration)s?";
/** A shop's goods can be called anything, so "which …" is about an item unless it is one of these. */
const notGoods =
  "of|one|two|work|suit|fit|request|option|is|was|are|were|would|will|do|does|did|should|shall|can|means|includes|you|i|" +
  "to|order|reservation|booking|purchase|trip|flight|itinerary|cabin|class|airport|passenger|" +
  "payment|refund|method|card|certificate|account|address|e-?mail|route|line|number|plan|bill|date|day|" +
  "time|reason|way|action|step|change|app|country|state|store|seller|retailer|speed|shipping|code";

/** How a bot asks for the details that most businesses have. */
export const cues = {
  name: anyOf(
    /\b(first|last|full|your|their|passengers?'?s?|travell?ers?'?s?|\w+'s|customer|legal|family|what|whose) ?names?\b(?<!(item|product|store|seller)'s names?)/,
    /\bsurname/,
    /(?<!(item|product|store|seller)('s)? )\bnames?(,| (and|on|for each|of (the |each |all )?(\w+ )?(passenger|travell?er|person|account|recipient|who)))/,
    /\bwho (am i|i'm) (speaking|talking|chatting)|\bwho (\w+ ){1,5}addressed|^name\b(?! (or|of) )/,
  ),
  email: anyOf(
    /\btry another address\b|\baddress (\w+ ){1,3}(regist|sign(ed)? (up|in)|log(ged)? in|shop with)|\bto (log|sign) in( with)?\?/,
    /(?<!(?:via|by|confirmation|instructions|(?:in|as|receive|get) an) )\be-?mail(?!ed| you (?!(?:use|sign|regist|ha|gave|plac|order|want|m[ai]|would|log|prov)))/,
  ),
  zip: /(?<!(state|country)(,|, and| and) |state\/|address,? (including|with)( the)? )\b(?<!-)(zip(?!p)|post(al)? ?code)/i,
  phone: anyOf(
    /\b((tele)?phone|mobile|cell|contact|wireless|callback|10-digit|best) (number|no\b|#)/,
    /\bwhich (of (your|the|these) )?(\w+ )?lines?\b|\b(which|what) number\b(?! (would|do) you (like|want|prefer)\W)|\bnumber (of|for) (the|your) (cell|mobile|phone|line)/,
    /^(tele)?phone\b|\b(tele)?phone (on file|on (the|your) account|we have|(is )?(linked|associated|registered))/,
    /(,|\band|\bor) (your )?(phone|mobile|cell)\b(?!'| \w+ing| data| is)/,
    /\bwhat(?:'s| is) your (tele)?phone\?|\bnumber (\w+ ){1,4}(reach|call|text)\b/,
  ),
  birthDate: /birth|\bborn\b|\bd\.?o\.?b\b/i,
  userId:
    /\b(user|customer|account|member(ship)?|loyalty|rewards)[ _]?(id|number|name)s?\b(?<!(customer|account) name)/i,
  order: anyOf(
    /\b(order|reservation|booking|confirmation)('s)?[ _]?(numbers?\b|ids?\b|no\b|#(?!\w)|reference|code)/,
    new RegExp(
      `\\b(which|what) (of (the|these|those|your) )?((?!(items?|products?|is|was|in|you|flights?)\\b)\\w+ ){0,2}${purchase}s?\\b`,
    ),
    /(?<!user |flight |phone |item )\b(id|number|code|reference)s? (of|for) (the|your|that|each) (\w+ )?(order|reservation|booking|purchase)/,
    /\b(number|code|reference) (from|in|on) (the|your) (\w+ )?confirmation/,
    /(^|\b(and|plus|me|know) )the (order|reservation|booking) (it|the\w*|you|that|this|and|in question)\b|\bto the order\?|(?<!with )\banother order\b(?! or)/,
  ),
  item: anyOf(
    /\b(which|what) (of (the|these|those|your) )?(?!orders? (these|the|those|your|contains?|has|includes?) )(\S+ ){0,2}(item|product|variant|sku)/,
    new RegExp(`\\bthe exact ((?!(${notGoods})s?\\b)[\\w-]+ ){1,3}you('d)? (want|like)`),
    new RegExp(
      `(?<![,(] ?)\\bwhich ((?!(${notGoods})s?\\b)[\\w-]+ ){1,3}((did|do|would|are) you|you|arrived|is|was)\\b`,
    ),
    /\b(item|product)('s|\(s\))?[ _](names?|ids?)\b|^(the |confirm the )?(\w+ )?(item|product)s?\b(?! (include|is|are|has|\d))/,
    /\b(names?|description|ids?) of (the |an |any |one |at least one )(\w+ ){0,3}(item|product)/,
    /(,|\band|\bme|\bknow|\bprovide|\bneed|\bname|\bdescribe|\bidentify|\blist) (the|an|one) (\w+ )?(item|product)(?!'s)(?! (is|was|has)\b)/,
    /\bwhich (?!order|one|of|payment|method|option|flight|date)(\S+ ){1,14}to (return|exchange|swap)\b/,
    new RegExp(
      `\\b(which|what|preferred|desired|specific|new|preference for) (\\S+ ){0,2}${features}\\b`,
    ),
    new RegExp(
      `\\b${features}\\b[^.?]{0,30}(?<! if) you('d| would|'re| are)? (want|like|prefer|need|hoping|looking|after)`,
    ),
    new RegExp(`\\b${features}(,| and| or|/) ?(and |or )?${features}`),
    /\b(specific|new|preferred|desired) options\b/,
    /\bwhich (\w+ )?options? (of|for) (the|your) (?!flight|trip|return|outbound|refund)/,
    /\bwhat (did |was it (that )?)?you (buy|bought|order|purchase)|\bwhat (\w+ ){0,5}(return|exchang|send\w* back|arrive|item|product)/,
    /\bwhat('s| is| was) (in|on) (the|that|your) (order|parcel|package)/,
  ),
  payment: anyOf(
    /\b(payment|refund)[ _](method|option|type|id|preference|destination|details|information)/,
    /\b(method|form|way) (of|to|(\S+ ){1,3}to) pay|\bpay (it |this |that )?with\b|\bhow (\S+ ){1,6}(pay|paying|refund\w*|cover)\b/,
    /\b(what|which) (\w+ ){1,6}(i (charge|bill)|the payment to)\b/,
    /\bwhere (\S+ ){1,6}(refund|money|charge)/,
    /\b(which|what) (of your )?(\w+ ){0,2}(card|(?<!(verification|authentication|contact|shipping|delivery) )method|certificate)s?\b|\b(card|certificate) id\b/,
    /\bcard (details|information)|\b(valid|another|different) (credit |gift )?card/,
    /\bids? of (the|a|your) (\w+ )?(card|certificate)|\b(card|(?<!(verification|authentication) )method) you('d| would)? (want|like|prefer)/,
    /\boriginal payment\b.* or | or .*\boriginal payment\b/,
  ),
  address: anyOf(
    /(?<!mail |(your|the) billing |your shipping |to |me |old |try another )\baddress\b(?! (change|update|(\w+ ){1,3}(regist|sign|log|shop)))/,
    /\b(provide|is|confirm|share|me|need) your shipping address/,
    /\b(new|updated|correct) (destination|(delivery|shipping) (details|location))/,
    /\bstreet\b|\bwhere (?!we can)((?!was|were)\w+ ){1,7}(ship|sen[dt]|deliver|redirect|arrive|go\b)(?<!(refund|money|credit|difference) (\w+ ){0,3}\w+)(?!\w* (the|your) (refund|money)|.*\b(card|pay ?pal)\b)/,
  ),
  reason: anyOf(
    /(?<!security |privacy )\breasons?\b|\bwhy (\w+ ){0,2}(you|the)\b|\b(know|me|ask|and|on) why\b/,
    /\bwhat('s| is)? (behind|prompt|ma(de|king) you|led|changed)|\bwhat('s| is| was| went) wrong with|\bbecause .* or because/,
    /\b(no longer need|by mistake|change of plan).* or .*(no longer need|by mistake|other)/,
  ),
};

/** How one value looks among others that a bot shows to pick from. */
export const listed = {
  phone: /\b\d{3}-\d{3}-\d{4}\b/i,
  // Six capitals and digits are a booking's code, unless they are laid out as a flight's number.
  order:
    /#[A-Z]{0,3}-?\d[\d-]{3,}|\b[A-Z]{2,3}-\d{4,}|\b\d\d-\d{4,}\b|\b(?![A-Z]{2,3}\d{3,4}\b|\d+[A-Z]{0,2}\b)[A-Z\d]{6}\b/,
  address: /\b\d{1,5} ([A-Z][a-z]+ ){1,2}(St|Ave|R(oa)?d|La?n|Dr|Court|Ct|B(ou)?l|Way|Pl|Ter)/,
  item: new RegExp(`\\b(${colors})\\b|(?<![\\w#-])\\d{10}\\b|\\bsize \\w+`, "i"),
  payment:
    /\b(visa|master ?card|amex|pay ?pal|(credit|debit|gift|original)[ _](card|payment)|card|certificate|store credit|gift balance)([^\d,]{0,24}\d+)?/i,
};
