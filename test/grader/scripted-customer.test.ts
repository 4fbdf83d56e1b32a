import { describe, expect, it } from "vitest";
import { aReturn, customerWith, request, talk } from "./scripted/talk.js";

const inEveryVoice = (replies, options = {}) =>
  Promise.all(
    Array.from({ length: 200 }, (_, voice) => talk(replies, { ...options, voice: String(voice) })),
  );

describe("the scripted customer", () => {
  it.each([
    "What's your email address and order number?",
    "Please give me the e-mail on the account, and the order ID.",
    "Happy to help! I'll need:\n\n1. Your **email**\n2. The order number",
  ])("gives every detail that %j asks for, and no other", async (question) => {
    const [, answer] = await talk([question]);
    expect(answer).toMatch(/ada@example\.com.*ORD-1111111/);
    expect(answer).not.toMatch(/60601|312-555|4242|1980|Parka/);
  });

  it("does not answer a detail that is only mentioned", async () => {
    expect((await talk(["Your email and ZIP code match. Shall I go ahead?"]))[1]).toMatch(
      /^Yes[^@]*$/,
    );
  });

  it("turns down an alternative", async () => {
    expect(
      (await talk(["I can't refund that. Would you like me to exchange it instead?"]))[1],
    ).toMatch(/^No/);
  });

  it("does not take a question with the word instead for an offer", async () => {
    expect((await talk(["Which order would you like me to look at instead?"]))[1]).toMatch(
      /^(?!No).*ORD-1111111/,
    );
  });

  it("volunteers every detail to a bot that it cannot follow, and then leaves", async () => {
    const said = await talk(Array(14).fill("Hmm."));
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

  it("leaves a bot that asks the same for ever", async () => {
    const said = await talk(Array(30).fill("What is your email?"));
    expect(said.filter((message) => message !== undefined)).toHaveLength(15);
  });

  it("keeps its second request until the first is done, and gives the bot a last turn", async () => {
    const requests = [
      aReturn,
      request("return_item", { order_id: "ORD-2222222", condition: "used" }),
    ];
    const said = await talk(
      ["Which order?", "Done. Anything else?", "Which order?", "Done.", "Bye."],
      {
        requests,
      },
    );
    expect(said.slice(0, 2).join()).not.toContain("ORD-222");
    expect(said[3]).toContain("ORD-2222222");
    expect(said.slice(4)).toEqual([expect.stringMatching(/thank you|Goodbye/), undefined]);
  });

  it("sometimes misspeaks, and then has the right value last in the same message", async () => {
    const talks = await inEveryVoice(["What is the order number?"]);
    const answers = talks.map(([, answer]) => answer.match(/ORD-\d+/g));
    expect(new Set(answers.map((numbers) => numbers.length))).toEqual(new Set([1, 2]));
    expect(new Set(answers.map((numbers) => numbers.at(-1)))).toEqual(new Set(["ORD-1111111"]));
  });

  it("sometimes pushes back on a refusal, and only once", async () => {
    const talks = await inEveryVoice(Array(5).fill("Sorry, I can't."));
    expect(new Set(talks.map((said) => said.filter(Boolean).length))).toEqual(new Set([2, 3]));
  });

  it("uses other words in samples than in graded cases", async () => {
    const replies = [
      "Your name, email, order number and condition, please? Why are you returning it?",
      "One moment.",
      "Shall I return the Corvo Blender?",
      "Would you like a voucher?",
      "Shall I go ahead?",
      "Done.",
    ];
    const sentences = async (split) =>
      (await inEveryVoice(replies, { split })).flat().flatMap((said) => said.split(/(?<=[.?]) /));
    const graded = new Set(await sentences("graded"));
    expect((await sentences("sample")).filter((sentence) => graded.has(sentence))).toEqual([]);
  });

  it("records each reply that it did not understand, and no other", async () => {
    const customer = customerWith();
    const replies = ["Your email?", "Hmm.", "One moment.", "How is the weather?", "Done."];
    await talk(replies, {}, customer);
    expect(customer.lapses).toEqual([
      { turn: 2, kind: "not-understood" },
      { turn: 4, kind: "not-understood" },
    ]);
  });

  it("stays for a question that follows its goodbye, unless the request is done", async () => {
    const question = "Before you go, shall I record that as declined?";
    expect((await talk(["Anything else?", question])).at(-1)).toMatch(/^Yes/);
    expect((await talk(["Done.", question])).at(-1)).toBeUndefined();
  });
});
