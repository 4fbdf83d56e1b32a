import { z } from "zod";
import type { Operation } from "../../../domain/operation.js";
import { findRow } from "../../../domain/rows.js";
import type { RetailRecords } from "../records.js";

export function operation<I extends z.ZodObject, O extends z.ZodType>(
  spec: Operation<RetailRecords, I, O>,
): Operation<RetailRecords, I, O> {
  return spec;
}

const ofCustomer = z.strictObject({ customer_id: z.string() });

/** Lists a customer's rows of one table, by id. */
export function customerList<Row extends { id: string; customer_id: string }>(
  table: keyof RetailRecords,
  row: z.ZodType<Row>,
  description: string,
): Operation<RetailRecords, typeof ofCustomer, z.ZodType<{ items: Row[] }>> {
  return {
    trait: "list",
    path: `/customers/{customer_id}/${table.replaceAll("_", "-")}`,
    description,
    input: ofCustomer,
    output: z.object({ items: z.array(row) }),
    run(records, { customer_id }) {
      findRow(records.customers, customer_id, "customer");
      const rows = Object.values(records[table]) as unknown as Row[];
      const items = rows.filter((candidate) => candidate.customer_id === customer_id);
      return { items: items.sort((a, b) => (a.id < b.id ? -1 : 1)) };
    },
  };
}
