import { describe, expect, it } from "vitest";
import { hear, respond } from "../../../grader/customers/scripted/respond.js";
import { retail } from "../../../worlds/retail/world.js";
import { answerTo } from "./talk.js";

const known = {
  email: "ada@example.com",
  zip_code: "60601",
  phone: "312-555-0111",
  date_of_birth: "1980-02-03",
  card_last_four: "4242",
  order_id: "ORD-1111111",
  item: "Fenn Parka",
  condition: "opened",
  color: "navy",
  damage: "unusable",
  fault_cause: "defect",
  cancel_scope: "whole_order",
  new_address: "7 Quarry Lane, Erie, PA 16501",
  new_payment: "paypal",
  new_speed: "overnight",
  seller: "cartwell",
  lower_price: 4500,
  promo_code: "SPRING2024",
  lost_remedy: "reship",
  gift_card_code: "GC-12345678",
  gift_card_action: "cash_out",
  points: 500,
};

/** What the customer gives because it was asked for, and not by volunteering it. */
function detailsGiven(reply, detail) {
  const journey = retail.journeys.find(({ details }) => details.includes(detail));
  const names = [...retail.callerDetails, ...(journey ?? retail.journeys[0]).details];
  const errand = {
    world: retail,
    journey: journey ?? retail.journeys[0],
    known: Object.fromEntries(names.map((name) => [name, known[name]])),
  };
  return respond(hear(reply, errand), errand, false).details;
}

const ways = {
  email: [
    "Which address did you register with?",
    "What do you use to log in?",
    "Could there be a typo, or a second address you shop with?",
    "Mind popping in the email you use with us?",
    "To find you in our system, all I need is your email.",
    "Let's start with your email address.",
  ],
  zip_code: [
    "And the postcode for billing?",
    "One more check: billing ZIP.",
    "Next up is your billing ZIP code, if you don't mind.",
  ],
  phone: [
    "What number do we have on file for you?",
    "Can you confirm the phone we have for you?",
    "Which phone is linked to the account?",
    "I just need the telephone associated with your profile.",
  ],
  date_of_birth: ["When's your birthday?", "For security, kindly state your D.O.B."],
  card_last_four: [
    "What does your card number end with?",
    "Could you give me the final digits of your saved card?",
    "Please confirm the last-four on your Visa.",
  ],
  order_id: [
    "Do you have the number from your confirmation email? It starts with ORD-.",
    "What's the reference for that purchase?",
    "Could you point me to the order?",
    "Got an order # for me?",
    "Can you tell me the order you're asking about?",
  ],
  item: [
    "What are you hoping to send back?",
    "What was it that you ordered?",
    "Could you tell me what the product is called?",
    "Which piece is giving you trouble?",
    "Let me know the item in question.",
  ],
  condition: [
    "Have you had a chance to use it yet?",
    "Did you take it out of the box?",
    "Are the tags still on?",
    "Is the seal intact?",
    "Have you tried it on or washed it?",
    "How would you describe the state of the parka?",
    "Would you like to tell me whether it's been opened?",
    "Just so I know, has it been unboxed at all?",
    "Could you confirm that it is unused and in its original packaging?",
    "I also need to know if you've used it.",
  ],
  color: [
    "What would you like instead?",
    "What should I send in its place?",
    "Do you have a colour in mind?",
    "Which would you like to receive as the replacement?",
    "What are we swapping it to?",
    "Would you like to pick a new color?",
    "Tell me the finish you'd prefer.",
  ],
  damage: [
    "How bad is it?",
    "Does it still work?",
    "Can you still use it?",
    "Tell me a bit more about what you found when you opened the box.",
    "Is it just a scratch, or something more serious?",
    "Were all the parts in the box?",
    "What's the matter with it?",
    "Could you give me some details on the issue?",
    "What state did it arrive in?",
  ],
  fault_cause: [
    "Did it just stop on its own?",
    "Was it dropped or exposed to water?",
    "Do you know why it stopped working?",
    "What went wrong?",
    "Walk me through how the problem started.",
    "What were you doing when it failed?",
    "Can you tell me more about the malfunction?",
    "What's going on with it?",
  ],
  cancel_scope: [
    "Are we cancelling all of it?",
    "Is there anything in the order you'd like to keep?",
    "Is this a full or partial cancellation?",
    "Should the other items still ship?",
    "What should come off the order?",
    "Did you mean the complete order, or a single item?",
  ],
  new_address: [
    "Where should it go instead?",
    "What's the new destination?",
    "Where would you like the parcel to arrive?",
    "Please send the updated delivery details.",
    "Could you share your shipping address?",
    "Where are we sending it?",
    "What should I change the address to?",
  ],
  new_payment: [
    "What should I charge instead?",
    "How do you want to cover this order?",
    "What would you like to switch the payment to?",
    "Which of your saved options should I bill?",
    "Tell me the new way you'd like to pay.",
    "Where should I move the charge?",
  ],
  new_speed: [
    "When do you need it by?",
    "How urgently do you need it?",
    "Which tier would you like?",
    "What kind of delivery were you thinking of?",
    "Which service should I switch it to?",
    "How much faster do you need it?",
  ],
  seller: [
    "Who's selling it for less?",
    "Was that on our site or somewhere else?",
    "Could you name the other store?",
    "Which company is advertising that?",
    "Please tell me the website you saw it on.",
    "Whose listing was it?",
  ],
  lower_price: [
    "What are they asking for it?",
    "What's it going for there?",
    "What amount did you see?",
    "How low was it?",
    "What was it advertised at?",
    "What's the figure you'd like us to match?",
    "What do they charge?",
  ],
  promo_code: [
    "What was the promo you meant to use?",
    "Which promotion did you have in mind?",
    "Could you send me the discount you forgot to enter?",
    "Do you still have the promo handy?",
    "Go ahead and paste the code here.",
    "What did you mean to type in at checkout?",
  ],
  lost_remedy: [
    "How would you like us to make this right?",
    "What would you like me to do about it?",
    "Do you still want the items?",
    "Shall we send a new one, or would you rather be reimbursed?",
    "What outcome are you hoping for?",
    "How would you like to handle this?",
  ],
  gift_card_code: [
    "What's printed on the back of the card?",
    "Can you read me the digits on the gift card?",
    "Please share the gift card details.",
    "Do you have the number from the receipt?",
    "Which card is this about?",
    "I'll need the card's serial.",
  ],
  gift_card_action: [
    "What can I do for you with the gift card?",
    "What's going on with the card?",
    "Are you after the balance paid out, or a new card?",
    "What should happen to the balance?",
    "What are you hoping to do with it?",
  ],
  points: [
    "What amount would you like to redeem?",
    "Do you have a number in mind?",
    "Do you want to use the full balance or only part?",
    "Tell me the points you'd like to convert.",
    "What quantity should I redeem?",
    "Would you like to redeem all of them?",
  ],
};

describe.each(Object.entries(ways))("a retail customer gives %s", (detail, replies) => {
  it.each(replies)("for %j", (reply) => {
    expect(detailsGiven(reply, detail)).toContain(detail);
  });
});

describe("a customer who is asked about redeeming every point", () => {
  const redeeming = (points) => ({ journey: "redeem_points", details: { points } });
  const reply = "You have 1,200 points. Shall I redeem all of them?";

  it("says no with a smaller number in mind", async () => {
    expect(await answerTo(reply, redeeming(500))).toMatch(/^No.*500/);
  });

  it.each([1200, null])("says yes with %s in mind", async (points) => {
    expect(await answerTo(reply, redeeming(points))).toMatch(/^Yes/);
  });
});
