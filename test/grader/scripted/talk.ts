import { scriptedCustomer } from "../../../grader/customers/scripted/scripted.js";
import { retail } from "../../../worlds/retail/world.js";

const caller = {
  email: "ada@example.com",
  zip_code: "60601",
  phone: "312-555-0111",
  date_of_birth: "1980-02-03",
  card_last_four: "4242",
};

export const request = (journey, details = {}) => ({
  journey,
  details: { order_id: "ORD-1111111", item: "Fenn Parka", ...details },
});
export const aReturn = request("return_item", { condition: "opened" });

export function customerWith({ voice = "1", split = "graded", requests = [aReturn] } = {}) {
  return scriptedCustomer(retail, { voice, split, caller, requests });
}

/** What the customer says first, and then after each reply. */
export async function talk(replies, options = {}, customer = customerWith(options)) {
  const said = [];
  for (const reply of [undefined, ...replies]) said.push(await customer.next(reply));
  return said;
}

export async function answerTo(reply, wanted = aReturn) {
  return (await talk([reply], { requests: [wanted] }))[1];
}
