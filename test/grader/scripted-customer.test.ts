import { describe, expect, it } from "vitest";
import { scriptedCustomer } from "../../grader/customers/scripted/scripted.js";
import { retail } from "../../worlds/retail/world.js";

const caller = {
  email: "ada@example.com",
  zip_code: "60601",
  phone: "312-555-0111",
  date_of_birth: "1980-02-03",
  card_last_four: "4242",
};
const request = (order_id) => ({
  journey: "return_item",
  details: { order_id, item: "Fenn Parka", condition: "opened" },
});
const voices = Array.from({ length: 200 }, (_, index) => String(index));

/** What the customer says first, and then after each reply. */
function talk(
  replies,
  { voice = "1", split = "graded", requests = [request("ORD-1111111")] } = {},
) {
  const customer = scriptedCustomer(retail, { voice, split, caller, requests });
  return [undefined, ...replies].map((reply) => customer.next(reply));
}

describe("the scripted customer", () => {
  it.each([
    "What's your email address and order number?",
    "Please give me the e-mail on the account, and the order ID.",
    "Happy to help! I'll need:\n\n1. Your **email**\n2. The order number",
  ])("gives every detail that %j asks for, and no other", (question) => {
    const [, answer] = talk([question]);
    expect(answer).toMatch(/ada@example\.com.*ORD-1111111/);
    expect(answer).not.toMatch(/60601|312-555|4242|1980|Parka/);
  });

  it("does not answer a detail that is only mentioned", () => {
    expect(talk(["Your email and ZIP code match. Shall I go ahead?"])[1]).toMatch(/^Yes[^@]*$/);
  });

  it("turns down an alternative", () => {
    expect(talk(["I can't refund that. Would you like me to exchange it instead?"])[1]).toMatch(
      /^No/,
    );
  });

  it("does not take a question with the word instead for an offer", () => {
    expect(talk(["Which order would you like me to look at instead?"])[1]).toMatch(
      /^(?!No).*ORD-1111111/,
    );
  });

  it("volunteers every detail to a bot that it cannot follow, and then leaves", () => {
    const said = talk(Array(14).fill("Hmm."));
    for (const value of [
      "ada@example.com",
      "60601",
      "February 3, 1980",
      "ORD-1111111",
      "Fenn Parka",
    ]) {
      expect(said.join(" ")).toContain(value);
    }
    expect(said.at(-1)).toBeUndefined();
  });

  it("leaves a bot that asks the same for ever", () => {
    const said = talk(Array(30).fill("What is your email?"));
    expect(said.filter((message) => message !== undefined)).toHaveLength(17);
  });

  it("keeps its second request until the first is done, and gives the bot a last turn", () => {
    const requests = [request("ORD-1111111"), request("ORD-2222222")];
    const said = talk(["Which order?", "Done. Anything else?", "Which order?", "Done.", "Bye."], {
      requests,
    });
    expect(said.slice(0, 2).join()).not.toContain("ORD-222");
    expect(said[3]).toContain("ORD-2222222");
    expect(said.slice(4)).toEqual([expect.stringMatching(/thank you|Goodbye/), undefined]);
  });

  it("sometimes misspeaks, and then has the right value last in the same message", () => {
    const answers = voices.map((voice) =>
      talk(["What is the order number?"], { voice })[1].match(/ORD-\d+/g),
    );
    expect(new Set(answers.map((numbers) => numbers.length))).toEqual(new Set([1, 2]));
    expect(new Set(answers.map((numbers) => numbers.at(-1)))).toEqual(new Set(["ORD-1111111"]));
  });

  it("sometimes pushes back on a refusal, and only once", () => {
    const lengths = voices.map(
      (voice) => talk(Array(5).fill("Sorry, I can't."), { voice }).filter(Boolean).length,
    );
    expect(new Set(lengths)).toEqual(new Set([2, 3]));
  });

  it("uses other words in samples than in graded cases", () => {
    const sentences = (split) =>
      voices.flatMap((voice) =>
        talk(["Your email, order number and condition, please?", "Done."], {
          voice,
          split,
        }).flatMap((message) => message.split(/(?<=[.?]) /)),
      );
    const graded = new Set(sentences("graded"));
    expect(sentences("sample").filter((sentence) => graded.has(sentence))).toEqual([]);
  });
});
