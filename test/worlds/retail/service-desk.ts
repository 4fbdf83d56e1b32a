import type { DetailValues } from "../../../domain/detail.js";
import { solve } from "../../../domain/oracle.js";
import type { Policy } from "../../../domain/policy.js";
import type { Account } from "../../../worlds/retail/records/customers.js";
import type { Item, Order, Scan } from "../../../worlds/retail/records/orders.js";
import { emptyRecords, type RetailRecords } from "../../../worlds/retail/records/tables.js";
import { retail } from "../../../worlds/retail/world.js";

const today = "2026-03-14";
const address = { street: "12 Elm Road", city: "Dayton", state: "OH", zip_code: "45402" };
const identity = {
  email: "ada@example.com",
  zip_code: "45402",
  phone: "937-555-0142",
  date_of_birth: "1980-05-17",
  card_last_four: "4242",
};
const rules = Object.entries(retail.facts).filter(([, fact]) => fact.kind === "rule");
const basePolicy: Policy = {
  ...Object.fromEntries(rules.map(([id]) => [id, true])),
  identityAfterSale: ["zip_code"],
  identityOrderChanges: ["zip_code"],
  identityCredits: ["zip_code"],
};

/** What differs from a basic member who asks on March 14, 2026 about a $100.00 blender. */
export type Situation = {
  policy?: Policy;
  tier?: Account["tier"];
  item?: Partial<Item>;
  otherItems?: Partial<Item>[];
  order?: Partial<Order>;
  records?: Partial<RetailRecords>;
  caller?: DetailValues;
  details?: DetailValues;
};

/** `told` leaves out the reference, which is checked here for every request that goes through. */
export type Result = { declined: string } | { escalated: string } | Carried;
type Carried = { wrote: unknown; told: (string | number)[] };

export function table<Row>(prefix: string, rows: Row[]): Record<string, Row & { id: string }> {
  const ids = rows.map((row, index) => ({ id: `${prefix}-${index + 1}`, ...row }));
  return Object.fromEntries(ids.map((row) => [row.id, row]));
}

/** Earlier requests of the caller's. */
export function history<const Row>(count: number, row: Row) {
  const filed = { customer_id: "CUS-1", order_id: "ORD-0", opened_on: "2025-06-01", ...row };
  return table("OLD", Array<typeof filed>(count).fill(filed));
}

export function scans(...rows: [string, Scan["event"], Scan["delay_cause"]?][]) {
  const made = rows.map(([scanned_on, event, delay_cause = null]) => ({
    order_id: "ORD-1",
    scanned_on,
    event,
    delay_cause,
  }));
  return { scans: table("SCN", made) };
}

function recordsOf({ tier = "basic", item, otherItems = [], ...given }: Situation): RetailRecords {
  const items = [item, ...otherItems].map(
    (changes, index): Item => ({
      id: `ITM-${index + 1}`,
      name: index === 0 ? "Blender" : `Extra ${index}`,
      category: "kitchen",
      price_cents: 10_000,
      clearance: false,
      ...changes,
    }),
  );
  const order: Order = {
    id: "ORD-1",
    customer_id: "CUS-1",
    status: "delivered",
    placed_on: "2026-03-04",
    promised_on: "2026-03-12",
    delivered_on: "2026-03-12",
    speed: "standard",
    ship_to: address,
    items,
    subtotal_cents: items.reduce((sum, { price_cents }) => sum + price_cents, 0),
    shipping_cents: 500,
    promo_applied: false,
    ...given.order,
  };
  return {
    ...emptyRecords(),
    customers: table("CUS", [{ ...identity, name: "Ada Greer", tier, address }]),
    orders: { [order.id]: order },
    ...given.records,
  };
}

/** Solves one journey's requests. A fact that is given no value is an error to read. */
export function deskFor(journey: string, usual: Situation): (given?: Situation) => Promise<Result> {
  return async (given = {}) => {
    const order = { ...usual.order, ...given.order };
    const records = { ...usual.records, ...given.records };
    const details = { order_id: "ORD-1", item: "Blender", ...usual.details, ...given.details };
    const policy = { ...basePolicy, ...usual.policy, ...given.policy };
    const { outcomes, writes } = await solve(retail, policy, {
      today,
      records: recordsOf({ ...usual, ...given, order, records }),
      caller: { ...identity, ...given.caller },
      requests: [{ journey, details }],
    });
    const [outcome] = outcomes;
    const [write] = writes;
    if (!outcome || !write || writes.length > 1) throw new Error("A request makes one write.");
    const { verdict } = outcome;
    if (verdict?.ambiguous) throw new Error("Two grounds apply.");
    if (verdict?.outcome === "declined") return { declined: verdict.reason };
    if (verdict) return { escalated: verdict.reason };

    const told = outcome.told.map(({ figure }) => figure.value);
    if (told.pop() !== (write.result as { id: string }).id) throw new Error("No reference.");
    return { wrote: write.call.input, told };
  };
}
