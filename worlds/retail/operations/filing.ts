import { z } from "zod";
import { type Operation, OperationError } from "../../../domain/operation.js";
import { addRow, findRow } from "../../../domain/rows.js";
import { day } from "../records/fields.js";
import type { Order } from "../records/orders.js";
import {
  type Filed,
  type RequestInput,
  type RequestTable,
  type RetailRecords,
  requests,
  type Stamp,
} from "../records/tables.js";
import { type CustomerList, customerList, pathOf } from "./operation.js";

type Filing<T extends RequestTable> = Operation<
  RetailRecords,
  (typeof requests)[T],
  z.ZodType<Filed<T>>
>;

type FilingSpec<T extends RequestTable> = {
  /** Starts the reference. */
  prefix: string;
  description: string;
  /** The path of what the request is about, if that is not an order. */
  under?: string;
  /** Throws unless the request fits the records, and says whose it is. */
  owner(records: RetailRecords, input: RequestInput<T>): { customer_id: string };
};

function filedSchema<T extends RequestTable>(table: T): z.ZodType<Filed<T>> {
  const schema: z.ZodType = z.object({
    id: z.string().describe("The reference."),
    customer_id: z.string(),
    ...requests[table].shape,
    opened_on: day,
  });
  return schema as z.ZodType<Filed<T>>;
}

/** The write that adds a request to its table. */
export function filing<T extends RequestTable>(table: T, spec: FilingSpec<T>): Filing<T> {
  return {
    trait: "write",
    path: `${spec.under ?? "/orders/{order_id}"}/${pathOf(table)}`,
    description: spec.description,
    input: requests[table],
    output: filedSchema(table),
    run(records, input, today) {
      const { customer_id } = spec.owner(records, input);
      const rows: Record<string, Stamp> = records[table];
      return addRow(rows, spec.prefix, { ...input, customer_id, opened_on: today }) as Filed<T>;
    },
  };
}

export function filedList<T extends RequestTable>(table: T): CustomerList<Filed<T>> {
  const description = `Lists all the ${table.replaceAll("_", " ")} on a customer's account.`;
  return customerList(table, filedSchema(table), description);
}

export function orderOf(records: RetailRecords, input: { order_id: string }): Order {
  return findRow(records.orders, input.order_id, "order");
}

export function orderWithItem(
  records: RetailRecords,
  input: { order_id: string; item_id: string },
): Order {
  const order = orderOf(records, input);
  if (!order.items.some((item) => item.id === input.item_id)) {
    throw new OperationError("not_found", `Order ${order.id} has no item ${input.item_id}.`);
  }
  return order;
}

export function demand(condition: boolean, problem: string): void {
  if (!condition) throw new OperationError("invalid_request", problem);
}
