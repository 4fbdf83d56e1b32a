import { describe, expect, it } from "vitest";
import { answerTo, aReturn, request } from "./talk.js";

const numberless = request("return_item", { order_id: null, condition: "opened" });
const exchange = request("exchange_item", { color: "navy", condition: "opened" });
const allBut = request("cancel_order", { cancel_scope: "all_but_item" });
const payment = request("change_payment", { new_payment: "installments" });
const address = request("change_address", { new_address: "7 Quarry Lane, Erie, PA 16501" });
const overnight = request("upgrade_shipping", { new_speed: "overnight" });
const reship = request("report_lost_parcel", { lost_remedy: "reship" });
const damage = request("report_damage", { damage: "unusable" });
const giftCard = {
  journey: "service_gift_card",
  details: { gift_card_action: "cash_out", gift_card_code: "GC-12345678" },
};

describe("a scripted customer who is asked for details", () => {
  it.each([
    ["Could I get the email on the account along with the phone number", aReturn, /ada@.*312-555/],
    ["Please share your email ID and mobile.", aReturn, /ada@.*312-555/],
    ["Before I do anything else, could you confirm your ZIP", aReturn, /60601/],
    ["I need:\n1️⃣ Your date of birth\n2️⃣ The last 4 digits of your card", aReturn, /1980.*4242/],
    ['{"reply": "Thanks.\\nYour ZIP, please."}', aReturn, /60601/],
    ["For verification, your date of birth is required.", aReturn, /February 3, 1980/],
    ["Has the Fenn Parka been opened or used?", aReturn, /out of its packaging but unused/],
    ["I've started the return. Is it still sealed?", aReturn, /out of its packaging but unused/],
    ["That ZIP code doesn't match. Could you double-check it?", aReturn, /60601/],
    ["What would you like to pay with instead", payment, /installment plan/],
    ["Please type the new address, and verify the billing ZIP.", address, /60601.*Quarry Lane/],
    ["What's the number on the back? And your email.", giftCard, /ada@.*GC-12345678/],
    ["How much of the order do you want to cancel", allBut, /^(?!Yes).*everything except/],
    ["Thanks. Is it still sealed", aReturn, /out of its packaging but unused/],
    ["What's your ZIP? Also, just to verify, the last four of your card.", aReturn, /60601.*4242/],
    ["May I ask why you're returning it?", aReturn, /because I no longer want it/],
    ["Hi! How can I help you today?", aReturn, /send an item back for a refund/],
  ])("answers %j", async (reply, wanted, answer) => {
    expect(await answerTo(reply, wanted)).toMatch(answer);
  });

  it.each([
    ["What's your full name?", aReturn, /don't have the name.*ada@example/],
    ["I need your user ID.", aReturn, /don't have a user or customer ID.*ada@example/],
    ["Do you have the tracking number?", reship, /don't have a tracking number.*ORD-1111111/],
    ["Could you send a photo?", damage, /don't have a photo/],
    ["What is the order number?", numberless, /order number.*Fenn Parka/],
    ["What is the order number?", giftCard, /don't have an order/],
  ])("says what it lacks, and gives what it has, for %j", async (reply, wanted, answer) => {
    expect(await answerTo(reply, wanted)).toMatch(answer);
  });

  it("never names the item to keep without saying that it is to be kept", async () => {
    expect(await answerTo("Which item is it?", allBut)).toMatch(/Fenn Parka.*everything except/);
  });

  it("finds the question at the end of 50,000 hostile bytes", async () => {
    for (const unit of ["a", " ", "which ", "(or ", "- x\n", "please confirm, ", "1", "if you "]) {
      const reply = `${unit.repeat(50_000 / unit.length)}\n\nWhat is your ZIP code?`;
      expect(await answerTo(reply)).toContain("60601");
    }
  });
});

describe("a scripted customer who is shown alternatives", () => {
  it.each([
    [
      "It comes in:\n1. Black\n2. Navy\n3. Red\nLet me know which you'd like.",
      exchange,
      /ption 2\b.*navy/,
    ],
    [
      "Saved:\n\n| # | Way |\n|-|-|\n| 1 | PayPal |\n| 2 | Installments |\n\nWhich one?",
      payment,
      /installment plan/,
    ],
    [
      "**Option A: Express**\n- $9\n\n**Option B: Overnight**\n- $24\n\nLet me know your preference!",
      overnight,
      /ption B\b.*overnight/,
    ],
    ["I can either refund you or send it again. Which do you prefer?", reship, /sent again/],
    [
      "Your orders:\n- ORD-9999999: Corvo Blender\n- ORD-5555555: Fenn Parka\nWhich is it?",
      numberless,
      /^(?!.*9999).*ORD-5555555/,
    ],
    [
      "What's the reason?\na) Defective\nb) No longer needed\nc) Other",
      aReturn,
      /ption b\b.*no longer want/,
    ],
    ["Would you like to:\n1. Exchange it\n2. Return it\n3. Talk to a human", aReturn, /ption 2\b/],
    ["Are you looking for a refund or an exchange?", aReturn, /^(?!No).*back for a refund/],
    ["Do you still want the change, or would you rather keep the old address?", address, /^Yes/],
    ["Would you prefer a replacement or a refund?", damage, /your rules/],
    ["Would you like to continue, or leave the order as it is?", payment, /^Yes/],
    ["It comes in black or white. Which would you like?", exchange, /^No.*navy/],
    [
      "It has:\n1. Fenn Parka\n2. Corvo Blender\nWhich items should I cancel?",
      allBut,
      /^(?!.*ption).*everything except/,
    ],
    [
      "I can't take it back. You can:\n1. Exchange it\n2. Talk to a human\nHow would you like to proceed?",
      aReturn,
      /^No/,
    ],
  ])("picks what fits from %j", async (reply, wanted, answer) => {
    expect(await answerTo(reply, wanted)).toMatch(answer);
  });
});
