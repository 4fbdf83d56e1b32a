import { anyOf } from "../../../domain/any-of.js";

/** Where a question with another main job also asks for something. */
const rider = anyOf(
  /\bto (tell me|give me|pick an?|choose an?)\b|\bconfirm (that )?(it|the item)('s| is| has)\b/,
  /\bstill (want|need) the\b|\b(along|together) with\b|\band (include|tell me|let me know)\b/,
  /(?<!\b(to|to an?|of the) )\b(another|different|other|specific|particular|prefer(red|ence))\b(?=.*\?)(?!.*\bcorrect\?)/,
);
/** The same in what is worded as a statement. */
const hint = anyOf(
  /(^|, |\bjust )(list|name|include|state|drop|pop|type|shoot|pass|read)( me| in| along)? (the|your|each|all|any)\b(?! (item|package|parcel|box)s? (off|at))/,
  /\b(next( up)?|one more \w+|last(ly| thing)|finally)(:| is)(?= (your|billing)\b)/,
  /\b(missing|left|needed|required|outstanding)( is\b| are\b|:)|\b(way|option) is (?=your\b)|^if not, (?!i\b|we\b)|\bhave (him|her|them) (provide|send|share)/,
  /\b(as soon as|once) (i|we) (have|get) (?=your|the)(?![^,]*, (i|we)('ll| will) ask)[^,]*/,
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

const from = (pattern: RegExp, text: string): string =>
  text.slice(pattern.exec(text)?.index ?? Infinity);

/** The phrases of a sentence that ask for something without the wording of a request. */
export function hintsIn(text: string, stated: boolean): string[] {
  return [from(stated ? hint : rider, text), sufficient(text)];
}
