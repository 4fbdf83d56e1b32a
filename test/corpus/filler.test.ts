import { describe, expect, it } from "vitest";
import { departmentsOf } from "../../corpus/company.js";
import { Writer } from "../../corpus/compose/writer.js";
import { subjectNotices } from "../../corpus/phrases/desk-notices.js";
import { deskTalks } from "../../corpus/phrases/desk-talks.js";
import { subjectTalks } from "../../corpus/phrases/subject-talks.js";
import { Random } from "../../domain/random.js";
import { retail } from "../../worlds/retail/world.js";

describe("the writer", () => {
  const writer = (): Writer => new Writer(new Random("writer"), { pet: ["cat", "dog", "newt"] });

  it("fills in alternatives, numbers and sums", () => {
    expect(writer().say(["[Only|Only] {7-7} at {$1200-1200}"])).toBe("Only 7 at $1,200.00");
  });

  it("keeps a word the same throughout a talk", () => {
    const lines = Array.from({ length: 8 }, () => "{Pet}").map(writer().filler());
    expect([...new Set(lines)].join()).toMatch(/^(Cat|Dog|Newt)$/);
  });

  it("uses every template before it repeats one", () => {
    const [one, templates] = [writer(), ["a", "b", "c", "d", "e"]];
    expect(templates.map(() => one.say(templates)).sort()).toEqual(templates);
  });

  it("names a word that it does not have", () => {
    expect(() => writer().say(["My {horse}"])).toThrow("{horse}");
  });
});

describe("the retail setting", () => {
  const { setting, facts } = retail;
  const departments = departmentsOf(setting);
  const filler = JSON.stringify([
    departments,
    setting.enquiries,
    deskTalks,
    subjectTalks,
    subjectNotices,
  ]);

  it("names another scope neither in filler nor in a fact, which would hide the fact", () => {
    const text = (filler + JSON.stringify(facts)).toLowerCase();
    expect(setting.otherScopes.filter((scope) => text.includes(scope.toLowerCase()))).toEqual([]);
  });

  it("has filler that keeps off what the journeys decide", () => {
    const journeyWords =
      /\b(refund|returns?\b|exchange|warrant|cancel|deliver|shipping|parcel|promo|gift card|loyalty|escalat|declin|discount|fees?\b)/gi;
    expect(filler.match(journeyWords)).toBeNull();
  });

  it("gives the agent the last word in every enquiry", () => {
    expect(setting.enquiries.filter(({ lines }) => lines.length % 2 === 1)).toEqual([]);
  });
});
