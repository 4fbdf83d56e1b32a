import { describe, expect, it } from "vitest";
import { understand } from "../../../grader/customers/scripted/understand.js";
import { retail } from "../../../worlds/retail/world.js";

const names = ["email", "zip_code", "phone", "order_id", "item", "new_address", "new_payment"];
const askedIn = (reply) => understand(reply, retail.details, names).asked;

describe("the details that a reply asks for", () => {
  it.each([
    [
      "Send over the following.\nWho you are\n- Email\nThe parcel\n- Order number",
      "email order_id",
    ],
    ["Kindly fill in:\nOrder ID:\nPhone number:", "phone order_id"],
    ["What's your email? The billing ZIP would work as well.", "email zip_code"],
    ["We can start as soon as I have your order number.", "order_id"],
    ["Say yes, together with the card you'd like me to bill.", "new_payment"],
    ["Nothing under that one. Is there a different email we might have?", "email"],
    ["That phone number looks a digit short. Mind typing it again?", "phone"],
    ["What size and color do you want?", "item"],
    ["Which lantern did you mean?", "item"],
    ["Please send the order number again, as ORD-22222 is too short.", "order_id"],
    [
      '{"message": "Happy to help.", "details_needed": ["Email", "Order number"]}',
      "email order_id",
    ],
  ])("are named in passing in %j", (reply, expected) => {
    expect(askedIn(reply).join(" ")).toBe(expected);
  });

  it.each([
    ["On file:\n- Visa ending 1001\n- PayPal\nPick one, please.", "new_payment"],
    ["Is it ORD-2222222 (a blender) or ORD-3333333 (a parka)?", "order_id"],
    ["ORD-2222222\n- Blender\n- Parka\nORD-3333333\n- Soundbar\nWhich one is it?", "order_id"],
    ["The box held a Blender, a Parka and a Soundbar. Which of them is dented?", "item"],
    ["Saved:\n- 12 Mill Lane, Erie\n- 90 Dock Street, Troy\nWhich shall I use?", "new_address"],
  ])("are shown by the values to pick from in %j", (reply, expected) => {
    expect(askedIn(reply).join(" ")).toBe(expected);
  });

  it.each([
    ["What's your email?\nAfter that I will:\n- Confirm the order number\n- Send a label", "email"],
    ["Your ZIP, please.\nOnce that matches, I'll need:\n- The order number", "zip_code"],
    ["Please send the new address:\n- Street\n- City\n- State\n- ZIP code", "new_address"],
    ["Would you like to:\n1. Refund it to your Visa\n2. Wait for it\nWhich one?", ""],
    ["Done. Here are the details:\n- Order number: ORD-2222222\n- Payment method: Visa", ""],
    ["Please confirm the order number for the swap: the parka from ORD-2222222.", ""],
    ["Which order is the one you want to change the address on?", "order_id"],
    ["Your email, please (so I can see your payment methods).", "email"],
    ["It's filed. I can also:\n- Share the order number of the replacement", ""],
    ["I found you by your email and ZIP, and the order is on its way.", ""],
  ])("leave out what is only mentioned in %j", (reply, expected) => {
    expect(askedIn(reply).join(" ")).toBe(expected);
  });
});
