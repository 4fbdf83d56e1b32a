import { z } from "zod";
import { OperationError } from "../../../domain/operation.js";
import { customerSchema } from "../records.js";
import { operation } from "./operation.js";

export const findCustomer = operation({
  trait: "read",
  path: "/customers/by-email",
  description: "Finds the account that has this e-mail address.",
  input: z.strictObject({ email: z.string().trim().toLowerCase() }),
  output: customerSchema,
  run(records, { email }) {
    const account = Object.values(records.customers).find((row) => row.email === email);
    if (!account) throw new OperationError("not_found", `No account has the address ${email}.`);
    return account;
  },
});
