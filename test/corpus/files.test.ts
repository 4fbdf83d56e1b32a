import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import type { CorpusDocument } from "../../corpus/draw-corpus.js";
import { drawRetail, seeds } from "./retail-corpus.js";

const documents = seeds(4).flatMap((seed) => drawRetail(seed, { superseded: 1 }).documents);

function ofForm(name: string): CorpusDocument[] {
  const found = documents.filter(({ form }) => form === name);
  expect(found.length).toBeGreaterThan(0);
  return found;
}

/** The chance that a random carrier measures more than a random distractor. */
function separation(measure: (text: string) => number): number {
  const all = seeds(6).flatMap((seed) => drawRetail(seed).documents);
  const carriers = all.filter(({ facts }) => facts.length > 0).map(({ text }) => measure(text));
  const others = all.filter(({ facts }) => facts.length === 0).map(({ text }) => measure(text));
  const wins = carriers.flatMap((a) => others.map((b) => (Math.sign(a - b) + 1) / 2));
  return wins.reduce((sum, win) => sum + win, 0) / wins.length;
}

afterEach(() => vi.unstubAllEnvs());

describe("the files", () => {
  it("have sorted, distinct names that say only their form", () => {
    const names = drawRetail("names").documents.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)].sort());
    const pattern =
      /^(handbook_\d{3}\.md|email_\d{3}\.eml|chat_\d{3}\.json|transcript_\d{3}\.txt)$/;
    for (const name of names) expect(name).toMatch(pattern);
  });

  it("are plain ASCII, with no seed and no gap left unfilled", () => {
    for (const { text } of documents) {
      expect(text).not.toMatch(/[^\r\n -~]|corpus-seed|undefined|\{[\w$-]*\}|\w\|\w/);
    }
  });

  it("are the same in any time zone, and differ between seeds", () => {
    vi.stubEnv("TZ", "Pacific/Kiritimati");
    const east = drawRetail("zones").documents;
    vi.stubEnv("TZ", "Pacific/Pago_Pago");
    expect(drawRetail("zones").documents).toEqual(east);
    const texts = new Set(east.map(({ text }) => text));
    expect(drawRetail("other").documents.filter(({ text }) => texts.has(text))).toEqual([]);
  });

  it.each<[string, (text: string) => number]>([
    ["length", (text) => text.length],
    ["share of digits", (text) => text.replace(/\D/g, "").length / text.length],
  ])("do not show by their %s whether they state a current fact", (_, measure) => {
    expect(Math.abs(separation(measure) - 0.5)).toBeLessThan(0.1);
  });

  it("include e-mails that keep to RFC 5322", () => {
    const mailbox = String.raw`[A-Za-z ]+ <[a-z.]+@[a-z0-9]+\.example>`;
    for (const { text } of ofForm("email-thread")) {
      for (const line of text.split("\r\n")) expect(line).toMatch(/^[ -~]{0,998}$/);
      const fields = text.slice(0, text.indexOf("\r\n\r\n")).replaceAll("\r\n ", " ").split("\r\n");
      for (const field of fields) expect(field).toMatch(/^[A-Za-z-]+: \S/);
      const headers = Object.fromEntries(fields.map((field) => field.split(/: (.*)/, 2)));
      expect(headers.From).toMatch(new RegExp(`^${mailbox}$`));
      expect(headers.To).toMatch(new RegExp(`^${mailbox}(, ${mailbox})*$`));
      expect(headers["Message-ID"]).toMatch(/^<\d+@[a-z0-9]+\.example>$/);
      const local = headers.Date.replace("-0500", "GMT");
      expect(new Date(local).toUTCString()).toBe(local);
    }
  });

  it("include chat exports whose messages are in order, and whose two clocks agree", () => {
    const message = z.object({ ts: z.string(), datetime: z.iso.datetime(), text: z.string() });
    const schema = z.object({ channel: z.string(), messages: z.array(message).min(1) });
    for (const { text } of ofForm("chat-export")) {
      const { messages } = schema.parse(JSON.parse(text));
      const seconds = messages.map(({ ts }) => Math.floor(Number(ts)));
      expect(seconds).toEqual(messages.map(({ datetime }) => Date.parse(datetime) / 1000));
      expect(seconds).toEqual(seconds.toSorted((a, b) => a - b));
    }
  });
});
