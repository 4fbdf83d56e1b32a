import { describe, expect, it } from "vitest";
import { readCorpus } from "../../corpus/read-corpus.js";
import { amount } from "../../domain/fact-kinds.js";
import { retail } from "../../worlds/retail/world.js";

const world = {
  ...retail,
  setting: { ...retail.setting, otherScopes: ["the trade counter"] },
  facts: {
    fee: amount({ topic: "the fee", values: [400, 500, 600], wordings: ["The fee is {}."] }),
  },
};

function read(files: Record<string, string>) {
  const list = Object.entries(files).map(([name, text]) => ({ name, text }));
  return readCorpus(world, list).get("fee");
}

const page = (date: string, body: string): string =>
  `# Fees\n\nLast revised: ${date}\n\n## At the desk\n\n${body}\n`;

const chat = (...messages: [date: string, text: string][]): string =>
  JSON.stringify({
    messages: messages.map(([date, text]) => ({ datetime: `${date}T10:00:00Z`, text })),
  });

const march = page("March 3, 2026", "The fee is $5.00.");
const proposal = "Putting this forward for sign-off. The fee is $6.00.";
const yes = "Yes, approved as written. It applies from today.";
const no = "Thanks, but no. We're not adopting that, and nothing changes.";

describe("readCorpus", () => {
  it("takes the later of two dates, whatever the names and however often the other is said", () => {
    const old = page("December 30, 2025", "The fee is $4.00.");
    expect(read({ "a.md": old, "b.md": march, "c.md": old })).toEqual({
      value: 500,
      documents: ["b.md"],
    });
  });

  it("lists every file that agrees, sorted and once each", () => {
    const twice = chat(["2026-04-01", "The fee is $5.00."], ["2026-04-02", "The fee is $5.00."]);
    expect(read({ "z.md": march, "a.json": twice })?.documents).toEqual(["a.json", "z.md"]);
  });

  it("dates a quoted message by its own line, not by the e-mail that quotes it", () => {
    const email = [
      "From: Ann <ann@shop.example>",
      "Date: Wed, 01 Apr 2026 09:00:00 -0500",
      "",
      "Only just saw this.",
      "",
      "On February 2, 2026 at 10:15, Bo Lee wrote:",
      "> The fee is $6.00.",
      ">",
      "> On January 5, 2026 at 08:00, Ann Day wrote:",
      ">> The fee is $4.00.",
    ].join("\r\n");
    expect(read({ "a.eml": email })?.value).toBe(600);
    expect(read({ "a.eml": email, "b.md": march })?.value).toBe(500);
  });

  it("dates what a page keeps of an earlier revision by that revision", () => {
    const history = "## From the revision of January 9, 2026\n\n### Fees\n\nThe fee is $4.00.\n";
    expect(read({ "a.md": `${march}\n${history}` })?.value).toBe(500);
  });

  it("dates each call of a transcript by its own heading", () => {
    const transcript = [
      "=== Call of January 9, 2026 ===",
      "[09:00:10] Bo: The fee is $4.00.",
      "=== Call of March 4, 2026 ===",
      "[11:30:00] Bo: One thing: The fee is $6.00.",
    ].join("\n");
    expect(read({ "a.txt": transcript, "b.md": march })).toEqual({
      value: 600,
      documents: ["a.txt"],
    });
  });

  it("passes over another scope, even if it is newer or has the same value", () => {
    const files = {
      "a.md": march,
      "b.md": page("May 1, 2026", "The trade counter has its own terms.\n\nThe fee is $6.00."),
      "c.json": chat(["2026-04-01", "This is for the trade counter. The fee is $5.00."]),
    };
    expect(read(files)).toEqual({ value: 500, documents: ["a.md"] });
  });

  it.each([
    ["refused", [no], 500],
    ["unanswered", ["Lunch, anyone?"], 500],
    ["approved after an interruption", ["Lunch, anyone?", yes], 600],
    ["overtaken by another", ["Putting this forward for sign-off. Free lunch.", yes], 500],
  ])("settles a proposal that is %s", (_, replies, value) => {
    const thread = [proposal, ...replies].map((text): [string, string] => ["2026-04-01", text]);
    expect(read({ "a.md": march, "b.json": chat(...thread) })?.value).toBe(value);
  });

  it("counts a proposal from the day of its approval", () => {
    const thread = chat(["2026-03-01", proposal], ["2026-03-05", yes]);
    expect(read({ "a.md": march, "b.json": thread })?.value).toBe(600);
  });

  it("gives nothing for a fact that was only proposed, or is in a file of no known form", () => {
    const thread = chat(["2026-04-01", proposal], ["2026-04-01", no]);
    expect(read({ "a.json": thread, "b.pdf": "The fee is $5.00." })).toBeUndefined();
  });

  it.each(["a.md", "a.eml", "a.json", "a.txt"])("names %s when it has no date", (name) => {
    expect(() => read({ [name]: '"The fee is $5.00."' })).toThrow(`${name} cannot be read`);
  });
});
