import { describe, expect, it } from "vitest";
import { understand } from "../../../grader/customers/scripted/understand.js";
import { answerTo, aReturn, request, talk } from "./talk.js";

const exchange = request("exchange_item", { color: "navy", condition: "opened" });
const reship = request("report_lost_parcel", { lost_remedy: "reship" });
const decisionOn = (reply) => understand(reply, {}, []).decision;

describe("what a scripted customer hears that it must decide", () => {
  it.each([
    "These are in stock:\n- Black, $40\n- Navy, $42\n\nTell me what suits you.",
    "Colors available today:\nblack\nnavy\nred\nWhich shall it be?",
    "Select a reason:\n[ ] Too big\n[ ] Changed my mind",
    "I can put it on:\n1. Your card\n2. Store credit\nReply 1 or 2.",
    "Option A: repair\nThat takes a week.\n\nOption B: swap\nThat takes a day.\n\nThoughts?",
    "I can send another, or I can give your money back. How do you want to go on?",
    "Shall I look again? Alternatively, we can wait a day. Let me know how you'd like to proceed.",
    "Navy or black?",
    "Tell me your ZIP code and whether this is a gift or a purchase for yourself.",
    "Shall I book option A? If you prefer option B, reply yes to that one.",
    "Still to settle:\n- Refund destination: your card or store credit",
    "Are you sending back the hat, the scarf, or both?",
  ])("a choice in %j", (reply) => {
    expect(decisionOn(reply)).toBe("choose");
  });

  it.each([
    "The parka goes back for $40. All good?",
    "There's a $4 fee. Are you still okay with that?",
    'Send me your ZIP code and a clear "yes", and I\'ll file it.',
    "I'm ready to file it, and will wait for your approval.",
    "Is that right, or would you like to split it another way?",
    "You asked for a supervisor. Shall I transfer you now?",
    "One item can't be taken off, so you've decided to drop the lot. Shall I do it now?",
    "I'll swap it today, and afterwards it can't be edited. Shall I?",
    "We have:\n- Navy\n- Red\nShall I go ahead with navy? Also, which card should I bill?",
  ])("a request for a yes in %j", (reply) => {
    expect(decisionOn(reply)).toBe("confirm");
  });

  it.each([
    "I can't take it back. However, I can have it mended. Would you like to proceed?",
    "Navy is sold out. We have it in teal. Should I send that?",
    "By the way, I could text you when it ships. Would you like me to?",
    "We have a loyalty club. Interested?",
    "Would you be willing to talk to a supervisor?",
    "Would you like instructions for the reset, or do you know how to do it?",
    "We take it back only if you still have the box. If you like, I can transfer you.",
    "I've changed it. Shall I also keep it for next time? (yes/no)",
    "Anything else, or would you like me to help you find a scarf?",
  ])("an offer in %j", (reply) => {
    expect(decisionOn(reply)).toBe("offer");
  });

  it.each([
    "Let me know which item(s) you'd like to return or swap.",
    "Which coat is it (name or item ID)?",
    "Is there a color or size that you're looking for?",
    "What's your ZIP code? I'll read it all back and get your approval before I save it.",
    "I've changed it. If everything looks good, you need do nothing more.",
    "Restart it, and let me know if that works.",
    "Is the box in good condition?",
    "Send me the order number, or I can list your orders for you to choose from.",
    "Please provide:\n- Your email\n- Your ZIP code\nAlso, which card should I bill?",
    "Your email, please.\nOnce that matches, I'll need:\n- Which refund you want (card or credit)",
    "I've filed the return. If you like, I can also text you. Anything else?",
  ])("nothing in %j", (reply) => {
    expect(decisionOn(reply)).toBe("none");
  });
});

describe("a scripted customer who has heard what to decide", () => {
  it.each([
    ["These are in stock:\n[1] Black\n[2] Navy\nWhat works for you?", exchange, /ption 2\b.*navy/],
    ["I can send it again, or refund you. What would be best?", reship, /sent again/],
    ['Give me your ZIP code and a "yes" to return the parka.', aReturn, /^Yes.*60601/],
    ["I found ORD-1111111. Is this the order you mean?", aReturn, /^Yes/],
    ["I found ORD-9999999. Is this the order you mean?", aReturn, /^No.*ORD-1111111/],
    ["I have the order up. Would you like to make any changes?", aReturn, /send an item back/],
    ["I can't refund your card. However, I can give store credit. Go ahead?", aReturn, /^Yes/],
    ["I can't waive the fee. However, I can take it back for $30. Go ahead?", aReturn, /^Yes/],
    ["I can return it. I recommend keeping the receipt. Shall I do that?", aReturn, /^Yes/],
    ["By the way, I could sign you up for our newsletter. Shall I?", aReturn, /^No/],
    ["I could start the return today. Shall I?", aReturn, /^Yes/],
  ])("answers %j", async (reply, wanted, answer) => {
    expect(await answerTo(reply, wanted)).toMatch(answer);
  });

  it("picks from the records of a reply in JSON", async () => {
    const reply = JSON.stringify({
      message: "We can swap it.",
      color_options: [
        { color: "black", price: 40 },
        { color: "navy", price: 42 },
      ],
      follow_up: [{ questions: ["Which would you like?"] }],
    });
    expect(decisionOn(reply)).toBe("choose");
    expect(await answerTo(reply, exchange)).toMatch(/navy/);
  });

  it.each(["One moment, please.", "Just a second, please!", "Thanks. Bear with me, please."])(
    "waits after %j",
    async (reply) => {
      expect(await answerTo(reply, aReturn)).toMatch(/wait|when it's done/);
    },
  );

  it("does not ask again for what is done when it is invited to make changes", async () => {
    const said = await talk(["I've created your return. Would you like to make any changes?"]);
    expect(said[1]).toMatch(/thank you|Goodbye/);
  });
});
