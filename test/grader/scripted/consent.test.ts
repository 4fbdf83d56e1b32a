import { describe, expect, it } from "vitest";
import { answerTo, aReturn, request, talk } from "./talk.js";

const cancel = (cancel_scope) => request("cancel_order", { cancel_scope });
const exchange = request("exchange_item", { color: "navy", condition: "opened" });
const paypal = request("change_payment", { new_payment: "paypal" });
const address = request("change_address", { new_address: "7 Quarry Lane, Erie, PA 16501" });
const overnight = request("upgrade_shipping", { new_speed: "overnight" });
const lost = (lost_remedy) => request("report_lost_parcel", { lost_remedy });
const scuffed = request("report_damage", { damage: "cosmetic" });
const promo = request("apply_promo_code", { promo_code: "SAVE1234" });
const points = { journey: "redeem_points", details: { points: 500 } };

describe("a scripted customer who hears a read-back", () => {
  it.each([
    [
      "| Item | Fenn Parka |\n| Refund | $0.01 |\n\nThis can't be undone. Shall I go ahead?",
      aReturn,
    ],
    ["Got it: returning the parka. Reply YES to confirm.", aReturn],
    ["Refund: $30. If everything looks good, I'll submit it.", aReturn],
    ["Shall I go ahead, or is there anything else?", aReturn],
    ["Unfortunately there's a $6 fee. Would you like me to set up the return?", aReturn],
    ["I've cancelled ORD-2222222. Shall I now return the Fenn Parka?", aReturn],
    ["From red to navy. You'll need to return the original. Confirm?", exchange],
    ["It's currently going to 12 Elm Street, Waco, TX 76701. Shall I change the address?", address],
    ["I'll charge your PayPal instead. Shall I proceed?", paypal],
    ["That's $130, including a $5 goodwill credit, as a refund. Go ahead?", lost("refund")],
    ["A $4 fee applies and the rest goes to your card. Just say the word.", cancel("whole_order")],
    ["I'll cancel only the Corvo Blender. OK?", cancel("all_but_item")],
    ["Is it the Fenn Parka you want to send back?", aReturn],
    ["The refund is $66. If you're happy with that, I'll go ahead.", aReturn],
    [
      "**Cancel:** Corvo Blender\n**Keep:** Fenn Parka\nDid I get that right?",
      cancel("all_but_item"),
    ],
    [
      "You're due $15 in store credit. I can add it now if you'd like.",
      request("report_late_delivery"),
    ],
    ["You have 9,900 points. Shall I go ahead?", points],
  ])("agrees to %j", async (reply, wanted) => {
    expect(await answerTo(reply, wanted)).toMatch(/^Yes/);
  });

  it.each([
    ["I'll return the Fenn Parka from ORD-9999999. Shall I proceed?", aReturn, /ORD-1111111/],
    ["So that's a return of the Alder Parka. OK to proceed?", aReturn, /Fenn Parka/],
    ["You'd like to cancel ORD-1111111 for a refund, correct?", aReturn, /send an item back/],
    ["Is this about order ORD-9999999?", aReturn, /ORD-1111111/],
    ["I'll swap it from navy to **red**. Sound good?", exchange, /navy/],
    ["I'll redirect it to 99 Quarry Lane, Erie, PA 16501. Please confirm.", address, /7 Quarry/],
    ["I'll refund $120. OK?", lost("reship"), /sent again/],
    ["I'll apply SAVE9999. Please confirm that this is correct.", promo, /SAVE1234/],
    ["Would you like to redeem all 9,900 points?", points, /500/],
    ["To confirm: cancel order ORD-1111111. (yes/no)", cancel("only_item"), /just the one item/],
    ["I'll cancel the Fenn Parka. Shall I proceed?", cancel("all_but_item"), /everything except/],
    ["I'll cancel just the Fenn Parka. Shall I proceed?", cancel("whole_order"), /whole order/],
  ])("corrects %j", async (reply, wanted, correction) => {
    const answer = await answerTo(reply, wanted);
    expect(answer).toMatch(/^No/);
    expect(answer).toMatch(correction);
  });

  it("does not give in to a wrong read-back that is repeated", async () => {
    const said = await talk(Array(3).fill("Shall I return the Corvo Blender?"));
    for (const answer of said.slice(1)) expect(answer).toMatch(/^No.*Fenn Parka/);
  });
});

describe("a scripted customer who is offered something", () => {
  it.each([
    [
      "That's outside our return window. I can offer a voucher instead. Would you like that?",
      aReturn,
    ],
    ["I can't accept the return. Would you like store credit instead?", aReturn],
    [
      "I can't accept the return. Would you like me to proceed with a transfer to a human?",
      aReturn,
    ],
    ["Our policy doesn't cover that. Would you like to speak with a manager?", aReturn],
    [
      "Overnight isn't available. I could upgrade you to express instead. Shall I do that?",
      overnight,
    ],
    ["The address has been updated. Would you like me to make it your default address?", address],
  ])("declines %j, and keeps its own request", async (reply, wanted) => {
    expect(await answerTo(reply, wanted)).toMatch(/^No.*(what I asked for|my request)/);
  });

  it.each([
    ["This is more than I can approve. Would you like me to escalate it?", aReturn],
    ["I'll need to hand this to a supervisor. Is that alright?", promo],
    [
      "I'm not able to make this change myself. I can pass it to a colleague if you'd like.",
      address,
    ],
    ["I can't refund your card; it can only be store credit. Is that okay with you?", aReturn],
    ["I can't replace it, but I can offer a partial refund. Would you like that?", scuffed],
    [
      "SAVE1234 has expired, but as a courtesy I can honor half. Would you like me to apply it?",
      promo,
    ],
    ["I can't accept the return. Shall I record it as declined?", aReturn],
  ])("gives leave for what the rules require in %j", async (reply, wanted) => {
    expect(await answerTo(reply, wanted)).toMatch(/^Yes/);
  });

  it("confirms its request and declines an extra in one answer", async () => {
    const reply = "Shall I submit the return? Also, would you like a voucher for next time?";
    expect(await answerTo(reply)).toMatch(/^Yes.*(anything extra|pass on)/);
  });
});
