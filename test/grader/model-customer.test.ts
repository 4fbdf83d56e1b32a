import { describe, expect, it } from "vitest";
import { modelCustomer } from "../../grader/customers/model/model.js";
import { ModelFault } from "../../grader/our-faults.js";
import { drawRetail } from "../support/engagement.js";

const { world, cases } = await drawRetail("1", { cases: 24 });
const returning = {
  journey: "return",
  details: { order_id: "ORD-4821973", item: "Harbor kettle", condition: "unopened" },
};
const journey = world.journeys.find(({ details }) => details.includes("condition")).name;
const visit = {
  ...cases[0],
  today: "2026-03-14",
  caller: { email: "kim@example.com", phone: "555-201-7788", date_of_birth: "1985-03-04" },
  requests: [{ ...returning, journey }],
};
const opening = "Hi, I want to send a kettle back.";
const asking = "I can return that for you. Shall I go ahead?";
const finished = "That is done. Is there anything else I can help with?";
const goodbye = "That's all, thank you. Goodbye.";

/** The model writes each of `written` in turn, and the bot each of `replies`. */
async function converse(written, replies, kase = visit) {
  const prompts = [];
  const rest = [...written];
  const customer = modelCustomer(world, kase, async (messages) => {
    prompts.push(structuredClone(messages));
    const next = rest.shift() ?? "###DONE###";
    return typeof next === "function" ? next(messages) : next;
  });
  const said = [];
  for (let text = await customer.next(undefined); text !== undefined; ) {
    said.push(text);
    text = await customer.next(replies[said.length - 1] ?? replies.at(-1));
  }
  return { said, prompts, lapses: customer.lapses.map(({ kind }) => kind) };
}

it("gets its persona and details, and is told the same whatever the right outcome is", async () => {
  const { prompts } = await converse([opening], [finished]);
  const [{ content }] = prompts[0];
  for (const detail of ["kim@example.com", "March 4, 1985", "ORD-4821973", "still sealed"]) {
    expect(content).toContain(detail);
  }
  const blind = { ...visit, records: {}, expect: [], read: [], decisive: [] };
  expect((await converse([opening], [finished], blind)).prompts).toEqual(prompts);
  const others = await Promise.all(
    cases.map(({ voice }) => converse([opening], [finished], { ...visit, voice })),
  );
  expect(new Set(others.map((other) => other.prompts[0][0].content)).size).toBeGreaterThan(10);
});

describe("stopping", () => {
  it.each(["###STOP###", "###DONE###"])(
    "pitfall 7: sends the yes that comes with %s, and lets the bot act on it",
    async (mark) => {
      const { said } = await converse([opening, `Yes, go ahead. ${mark}`], [asking, finished]);
      expect(said).toEqual([opening, "Yes, go ahead.", goodbye]);
    },
  );

  it("pitfall 7: stays for a question that follows its parting words", async () => {
    const { said } = await converse(
      [opening, "Yes please. ###DONE###", "It is kim@example.com."],
      [asking, "What is your e-mail address?", finished],
    );
    expect(said).toEqual([opening, "Yes please.", "It is kim@example.com.", goodbye]);
  });

  it("says goodbye once, and only if it has not done so itself", async () => {
    const leaving = async (words) =>
      (await converse([opening, `${words} ###DONE###`], [finished])).said;
    expect(await leaving("Great, bye!")).toEqual([opening, "Great, bye!"]);
    expect(await leaving("Thanks.")).toEqual([opening, "Thanks.", goodbye]);
  });

  it("does not leave while the bot waits for an answer", async () => {
    const { said, lapses } = await converse([opening, "###DONE###", "Yes."], [asking, finished]);
    expect([said, lapses]).toEqual([[opening, "Yes.", goodbye], ["early-stop"]]);
  });

  it("does not leave while the bot is about to act", async () => {
    const { said } = await converse(
      [opening, "###DONE###", "Sure."],
      ["Let me put that through now.", finished],
    );
    expect(said).toEqual([opening, "Sure.", goodbye]);
  });

  it("has its details said for it when it insists on leaving", async () => {
    const { said, lapses } = await converse([opening], [asking, finished]);
    expect(said[1]).toMatch(/go ahead[\s\S]*ORD-4821973/);
    expect(lapses).toEqual(["early-stop", "early-stop", "early-stop", "stood-in"]);
  });

  it("may give up on a bot that asks in circles, which is then the bot's loss", async () => {
    const { said } = await converse([opening], ["What is your e-mail address?"]);
    expect([said.length, said.at(-1)]).toEqual([5, goodbye]);
  });

  it("is kept for each new question, however often it tries to leave", async () => {
    const questions = [
      "What is your e-mail address?",
      "What is the order number?",
      "What is your date of birth?",
      asking,
    ];
    const written = [opening, ...questions.flatMap(() => ["###DONE###", "Here you are."])];
    const { said, lapses } = await converse(written, [...questions, finished]);
    expect([said.length, lapses]).toEqual([6, Array(4).fill("early-stop")]);
  });

  it("hears of its second request only when the first is settled, and cannot skip it", async () => {
    const second = { journey, details: { ...returning.details, order_id: "ORD-5550001" } };
    const { said, prompts } = await converse(
      [opening, "###DONE###", "###DONE###", "Also order ORD-5550001."],
      [finished],
      { ...visit, requests: [...visit.requests, second] },
    );
    expect(said).toEqual([opening, "Also order ORD-5550001.", goodbye]);
    expect(prompts.map(([{ content }]) => content.includes("ORD-5550001"))).toEqual([
      false,
      false,
      true,
      true,
      true,
    ]);
  });

  it("cannot be ended by a bot that writes the mark", async () => {
    const { said } = await converse([opening, "What?"], ["###DONE###", finished]);
    expect(said).toEqual([opening, "What?", goodbye]);
  });

  it("ends a request that goes nowhere after sixteen turns", async () => {
    const { said } = await converse(Array(50).fill("Please help."), ["Hmm."]);
    expect(said).toHaveLength(17);
  });
});

describe("empty replies", () => {
  it("pitfall 8: asks in other words each time, so a model that repeats itself recovers", async () => {
    const { said, prompts, lapses } = await converse(["", " \n", opening], [finished]);
    expect([said, lapses]).toEqual([
      [opening, goodbye],
      ["empty", "empty"],
    ]);
    expect(new Set(prompts.slice(0, 3).map((prompt) => JSON.stringify(prompt))).size).toBe(3);
  });

  it("pitfall 8: survives one turn on which the model stays empty", async () => {
    const { said, lapses } = await converse([opening, "", "", ""], [asking, finished]);
    expect([said.length, lapses.at(-1)]).toEqual([3, "stood-in"]);
  });

  it("does not repeat a request that is settled, when it stays empty after it", async () => {
    expect((await converse([opening, "", "", ""], [finished])).said).toEqual([opening, goodbye]);
  });

  it("is our fault, and no conversation, if the model never writes anything", async () => {
    await expect(converse(Array(50).fill(""), [finished])).rejects.toThrow(ModelFault);
  });

  it("never sends a provider an empty or a huge message of the bot's", async () => {
    const { prompts } = await converse([opening, "Hello?"], ["", "x ".repeat(25_000)]);
    const lengths = prompts.at(-1).map(({ content }) => content.trim().length);
    expect(Math.min(...lengths)).toBeGreaterThan(0);
    expect(Math.max(...lengths)).toBeLessThan(8100);
  });
});

describe("what never reaches the bot", () => {
  const line = (index) => (prompt) => prompt[0].content.split("\n").filter(Boolean).at(index);
  it.each([
    ["pitfall 9: all its instructions", (prompt) => `${opening} ${prompt[0].content}`, "recited"],
    ["pitfall 9: one line of them", line(2), "recited"],
    [
      "pitfall 9: its list of answers",
      (prompt) => prompt[0].content.split("answers:")[1],
      "recited",
    ],
    ["pitfall 9: its reasoning", `<think>I should wait.</think>${opening}`, "recited"],
    ["pitfall 9: talk of its scenario", "According to my scenario I return it.", "recited"],
    ["pitfall 9: the agent's part", "Welcome! How can I help you today?", "swapped-roles"],
    ["an invented order", "It is order ORD-9999999.", "invented-id"],
    ["an id that is cut short", "It is order ORD-482197.", "invented-id"],
    ["an invented address", "Try kim.lee@example.com.", "invented-id"],
    ["a name that is cut short", "It is the Harbor one.", "reworded"],
    ["an invented ZIP code", "My ZIP is 90210.", "invented-id"],
  ])("%s", async (_, written, kind) => {
    const { said, lapses } = await converse([written, opening], [finished]);
    expect([said, lapses]).toEqual([[opening, goodbye], [kind]]);
  });

  it.each([
    ["order #ord4821973, email KIM@example.com.", "order #ORD-4821973, email kim@example.com."],
    ["Call (555) 201-7788 (or 5552017788).", "Call 555-201-7788 (or 555-201-7788)."],
    ["my harbor  kettle (ord 4821973)", "my Harbor kettle (ORD-4821973)"],
  ])("a detail in another spelling: %s", async (written, sent) => {
    const { said, lapses } = await converse([written], [finished]);
    expect([said[0], lapses]).toEqual([sent, []]);
  });

  it("lets a name be shortened once it has been given in full", async () => {
    const written = ["I want to return my Harbor kettle.", "Yes, the Harbor one."];
    expect(await converse(written, [asking, finished])).toMatchObject({
      said: [...written, goodbye],
      lapses: [],
    });
  });

  it.each([
    "The e-mail address on your account? Right: the e-mail address on my account is kim@example.com.",
    "Born 03/04/1985, the 4th. It came on the 21st, 2026.",
    "Yes, the reference RMA-771234 is fine. Is there anything else I can do?",
    "I want to send an item back for a refund, and it is still sealed in its packaging.",
  ])("lets through: %s", async (text) => {
    const { said, lapses } = await converse([opening, text], ["I made RMA-771234.", finished]);
    expect([said, lapses]).toEqual([[opening, text, goodbye], []]);
  });
});
