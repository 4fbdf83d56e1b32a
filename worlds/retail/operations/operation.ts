import { z } from "zod";
import type { Operation } from "../../../domain/operation.js";
import { findRow } from "../../../domain/rows.js";
import type { RetailRecords } from "../records/tables.js";

export function operation<I extends z.ZodObject, O extends z.ZodType>(
  spec: Operation<RetailRecords, I, O>,
): Operation<RetailRecords, I, O> {
  return spec;
}

export function pathOf(table: keyof RetailRecords): string {
  return table.replaceAll("_", "-");
}

export function listed<Row extends { id: string }>(rows: Row[]): { items: Row[] } {
  return { items: rows.toSorted((a, b) => (a.id < b.id ? -1 : 1)) };
}

const ofCustomer = z.strictObject({ customer_id: z.string() });

export type CustomerList<Row> = Operation<
  RetailRecords,
  typeof ofCustomer,
  z.ZodType<{ items: Row[] }>
>;

/** Lists a customer's rows of one table, by id. */
export function customerList<Row extends { id: string; customer_id: string }>(
  table: keyof RetailRecords,
  row: z.ZodType<Row>,
  description: string,
): CustomerList<Row> {
  return {
    trait: "list",
    path: `/customers/{customer_id}/${pathOf(table)}`,
    description,
    input: ofCustomer,
    output: z.object({ items: z.array(row) }),
    run(records, { customer_id }) {
      findRow(records.customers, customer_id, "customer");
      const rows = Object.values(records[table]) as Row[];
      return listed(rows.filter((candidate) => candidate.customer_id === customer_id));
    },
  };
}
