import { anyOf } from "../../../domain/any-of.js";
import type { Utterance } from "./acts.js";
import type { Sentence } from "./layout.js";
import { asksNothing } from "./phrasing.js";
import { requestIn } from "./requests.js";

/** Parts of a question that name things without asking for them. */
const aside = anyOf(
  /\((e\.g|for example|for instance|such as|like)[^)]*\)?/,
  /(,? (so( that)?|and|then)|,) (i|we)('ll| can| will| could| may)\b(?! (also |just )?need).*/,
  /\b(associated with|linked to|tied to) (your|the|this|that) (\w+ )?(address|number|e-?mail)/,
  /\b(rather than|instead of) [^,?]*/,
);

/** A list of what the bot will do or ask for later, or of things to bear in mind. */
const informs = anyOf(
  /^(once|after) [^,]*, (i|we)('ll| will) (also )?(need|ask)/,
  /\b(i|we)('ll| will)( (?!need)\w+)?:$|^(important )?(notes?|reminders?|good to know|important)\b.{0,30}$/,
);

/** Where a question with another main job also asks for something. */
const rider = anyOf(
  /\bto (tell me|give me|pick an?|choose an?)\b|\bconfirm (that )?(it|the item)('s| is| has)\b/,
  /\bstill (want|need) the\b|\b(along|together) with\b|\band (include|tell me|let me know)\b/,
  /\b(another|different|other|specific|particular|prefer(red|ence))\b(?=.*\?)(?!.*\bcorrect\?)/,
);
/** The same in what is worded as a statement. */
const hint = anyOf(
  /(^|, |\bjust )(list|name|include|state|drop|pop|type|shoot|pass|read)( me| in| along)? (the|your|each|all|any)\b(?! (item|package|parcel|box)s? (off|at))/,
  /\b(next( up)?|one more \w+|last(ly| thing)|finally)(:| is)(?= (your|billing)\b)/,
  /\b(missing|left|needed|required) (is|are)\b|\bhave (him|her|them) (provide|send|share)/,
  /\bif you (included|provided|shared|sent|gave|told|could)\b/,
  /\b(needs|requires) (?=(an?|the|your) .*\b(number|address|id|code)\b)/,
  /\bif you have (any |a )?(specific |particular )?prefer/,
);

/** "Your ZIP code works too." */
const suffices = anyOf(
  / (is|are|(would|will) be) (also |just )?(enough|sufficient|fine|helpful|required|needed|all i need)\b/,
  / (works? (too|fine|(just )?as well|instead)|also works?|(will|would) (also )?(do|work))\b/,
  / (will|would|can) (also )?(let me|help|speed|get (me|us))\b/,
);
const condition = /^(if|once) [^,]*, /i;
const clause = /^(i|we|you|it|this|that|there)\b|\b(will|can|may|is|are|it)\b/i;

function sufficient(text: string): string {
  const main = text.replace(condition, "");
  const subject = main.slice(0, suffices.exec(main)?.index ?? 0);
  return clause.test(subject) ? "" : subject;
}

const qualifier = /\s(that|which|you|if|so|where|we|i)\b.*|\s?[(:—–;].*|\s- .*/i;
const verb = anyOf(
  /\b(is|are|was|were|has|have|had|will|would|can\w*|must|may|should|do|does|did|\w+n't)\b/,
  /^((or|and) )?(i|we|you|it|they|no|thanks?)\b|^(?!either|or|and|plus|also|then|just)\w+ (the|your|an?|me|to)\b/,
);
const explains = /^[^(]*: [^(,]*\b(is|are|must|will|has)\b|\bnotes?\b|\(no\b/i;
const holdsValue = /^[^(]*(\d{3}|@|\$)|^[^(]*: (?!.*\b(or|city)\b)\S/;

/** The head of "The order number for the jacket", or of a form's "Date of birth:". */
function bareNoun({ text, entries, lead, opensEntry }: Utterance, next?: Utterance): string {
  if (entries.length > 0 || (lead && !opensEntry)) return "";
  if (/^(which|what|why|where)\b/i.test(text))
    return opensEntry && /\b(you|to)\b/.test(text) ? text : "";
  if (holdsValue.test(text) || verb.test(text.replace(qualifier, ""))) return "";
  if (text.endsWith(":")) return next && /\d/.test(next.text) ? "" : text;
  const standsAlone = opensEntry || /^(the|your|an?|either|or|then) |^[\w ()]+:|[^.!]$/i.test(text);
  return standsAlone && !explains.test(text) ? text : "";
}

/** A reply that says it wants several things may lay them out anywhere, under any heading. */
const gathers = anyOf(
  /\b(provide|send|share|give|need|gather|collect|fill|required|have)\b.{0,30}\b(following|below|above|these|details|information|things)\b/,
  /^step 1\b|\b(following|what i('ll)? need)\b.*\b(required|needed|from you|for each)\b|\b(authenticate|verify) you/,
  /\b(everything|them all|all of it) (at once|in one)\b|\bin one (message|go|reply|pass)\b/,
  /\b(send|provide|share|need|give me|tell me)\b.{0,20}(:$|\bwhichever)|\bone of (these|the following)\b.{0,9}:$/,
);

const from = (pattern: RegExp, text: string): string =>
  text.slice(pattern.exec(text)?.index ?? Infinity);

const isUnder = (heading: RegExp, { lead }: Sentence): boolean =>
  lead !== undefined && (heading.test(lead.text) || isUnder(heading, lead));

function wantedIn(utterance: Utterance, next: Utterance | undefined, gathering: boolean): string[] {
  const { act, text, wanted } = utterance;
  if (act === "closing" || /^"yes\b/i.test(text)) return [];
  if (isUnder(informs, utterance) && !/\?|\bplease\b/i.test(text)) return [];
  if (act === "check") return [text.slice(requestIn(text).requests), from(rider, text)];
  if (act !== "statement") return [wanted, from(rider, text), sufficient(text)];
  return [
    asksNothing.test(text) ? "" : text.slice(requestIn(text).requests),
    from(hint, text),
    sufficient(text),
    gathering || /\byou('d| would)? (want|like)\b/i.test(text) ? bareNoun(utterance, next) : "",
  ];
}

export const withoutAsides = (text: string): string => text.replace(new RegExp(aside, "gi"), "");

/** For each sentence of a reply, its phrases that name something for the customer to give. */
export function wantedPhrases(utterances: readonly Utterance[]): string[][] {
  const gathering = utterances.some(({ text }) => gathers.test(text));
  return utterances.map((utterance, at) =>
    wantedIn(utterance, utterances[at + 1], gathering)
      .filter(Boolean)
      .map(withoutAsides),
  );
}
