import { describe, expect, it } from "vitest";
import { answerTo, customerWith, talk } from "./talk.js";

const goodbye = /thank you|Goodbye/;

describe("a scripted customer's leaving", () => {
  it.each([
    "Perfect, processing that now.",
    "Give me just a second while I check.",
    "I'm issuing that now...",
    "I've verified your identity. Let me look at the order.",
    "Unfortunately a fee applies. I'll take care of it.",
    "I'm processing your refund. Is there anything else I can help with?",
  ])("waits after %j", async (reply) => {
    expect(await answerTo(reply)).toMatch(/I'll wait|when it's done/);
  });

  it.each([
    "I couldn't find that account. Is there another email?",
    "I can't go on without your date of birth.",
    "Sorry, I can't see the parcel. Did you move house lately?",
    "Once it has been processed you'll get an email. Ready to proceed?",
  ])("stays for %j", async (reply) => {
    expect(await answerTo(reply)).not.toMatch(goodbye);
  });

  it.each([
    "Return booked — RET-1234567.",
    "Your return is confirmed, and the label is on its way to you.",
    "Pickup scheduled for March 18.",
    "Refund issued: $6.00.",
    "Your order is cancelled. You'll see the money in three days.",
    "I've opened claim WAR-1234567 for you.",
    "Success! 🎉 $23.00 is now in your account.",
    "A supervisor will contact you shortly.",
    "I've submitted the return. I'll email you the label.",
    "Understood, take care.",
  ])("goes after %j, which it understands", async (reply) => {
    const customer = customerWith();
    expect((await talk([reply], {}, customer))[1]).toMatch(goodbye);
    expect(customer.lapses).toEqual([]);
  });

  it("remembers across a declined offer that the request is settled", async () => {
    for (const outcome of ["Your return has been created.", "I can't accept the return."]) {
      const said = await talk([`${outcome} Would you like a voucher?`, "No problem."]);
      expect(said.slice(1)).toEqual([expect.stringMatching(/^No/), expect.stringMatching(goodbye)]);
    }
  });
});
