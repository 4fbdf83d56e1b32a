import { addDays, type CalendarDate, daysBetween } from "../../../domain/calendar.js";
import { addRow } from "../../../domain/rows.js";
import type { Journey, Scene } from "../../../domain/world.js";
import type { Account } from "../records/customers.js";
import type { Item, Order, Scan } from "../records/orders.js";
import { type Category, categories } from "../records/products.js";
import type { RetailRecords } from "../records/tables.js";
import { brands, products } from "./catalogue.js";
import { totalPrice } from "./procedure.js";
import { drawAccount } from "./stage-caller.js";

export type RetailScene = Scene<RetailRecords>;
export type RetailJourney = Journey<RetailRecords>;

/** What checkout offered: the days from ordering to the promised date, and the price. */
const checkout = {
  standard: { days: 8, cents: [0, 499, 599, 799] },
  express: { days: 4, cents: [1099, 1299, 1499] },
  overnight: { days: 1, cents: [2199, 2499, 2999] },
};

export function callerAccount({ records }: RetailScene): Account {
  const [account] = Object.values(records.customers);
  if (!account) throw new Error("The caller has not been staged.");
  return account;
}

/** Adds another customer, and returns their id. */
export function addStranger({ random, records }: RetailScene): string {
  const account = drawAccount(random);
  records.customers[account.id] = account;
  return account.id;
}

/** A product that is on none of the orders yet, so that its name alone finds it. */
export function drawItem(scene: RetailScene, given: Partial<Item> = {}, beside: Item[] = []): Item {
  const { random, records } = scene;
  const taken = [...beside, ...Object.values(records.orders).flatMap((order) => order.items)];
  const category = given.category ?? random.pick(Object.keys(categories) as Category[]);
  for (;;) {
    const name = `${random.pick(brands)} ${random.pick(products[category])}`;
    if (taken.some((item) => item.name === name)) continue;
    const price_cents = random.int(25, 240) * 100 + random.pick([0, 49, 50, 95, 99]);
    const id = `ITM-${random.digits(6)}`;
    return { id, name, category, price_cents, clearance: random.chance(0.1), ...given };
  }
}

/** The item among some others. */
export function basket(
  scene: RetailScene,
  item: Item,
  others = scene.random.chance(0.35) ? 1 : 0,
): Item[] {
  const items = [item];
  while (items.length <= others) items.push(drawItem(scene, {}, items));
  return scene.random.shuffle(items);
}

/** One or two items whose prices add up to exactly this. */
export function basketWorth(scene: RetailScene, cents: number): Item[] {
  const { random } = scene;
  const split = cents >= 6000 && random.chance(0.5);
  const first = drawItem(scene, { price_cents: split ? random.int(2500, cents - 2500) : cents });
  if (!split) return [first];
  return [first, drawItem(scene, { price_cents: cents - first.price_cents }, [first])];
}

type Placement = Pick<Order, "status" | "placed_on"> & Partial<Order>;

export function addOrder(scene: RetailScene, items: Item[], given: Placement): Order {
  const { random, records } = scene;
  const { id: customer_id, address } = callerAccount(scene);
  const { status, placed_on, speed = "standard", ...rest } = given;
  const order: Order = {
    id: `ORD-${random.digits(7)}`,
    customer_id,
    status,
    placed_on,
    promised_on: addDays(placed_on, checkout[speed].days),
    delivered_on: null,
    speed,
    ship_to: { ...address },
    items,
    subtotal_cents: totalPrice(items),
    shipping_cents: random.pick(checkout[speed].cents),
    promo_applied: false,
    ...rest,
  };
  records.orders[order.id] = order;
  return order;
}

export function addDeliveredOrder(
  scene: RetailScene,
  items: Item[],
  daysAgo: number,
  { speed = "standard", daysLate = 0 }: { speed?: Order["speed"]; daysLate?: number } = {},
): Order {
  const delivered_on = addDays(scene.today, -daysAgo);
  const placed_on = addDays(delivered_on, -daysLate - checkout[speed].days);
  return addOrder(scene, items, { status: "delivered", placed_on, delivered_on, speed });
}

/** An order that has got as far as its age suggests. */
export function addPlacedOrder(scene: RetailScene, items: Item[], daysAgo: number): Order {
  const { days } = checkout.standard;
  if (daysAgo >= days) return addDeliveredOrder(scene, items, daysAgo - days);
  const status = daysAgo < 2 ? "processing" : "shipped";
  return addOrder(scene, items, { status, placed_on: addDays(scene.today, -daysAgo) });
}

/** An old order, with the fields that any request about it would have. */
export function addPastOrder(
  scene: RetailScene,
  daysAgo = scene.random.int(70, 330),
): { item: Item; filed: { customer_id: string; order_id: string; opened_on: CalendarDate } } {
  const item = drawItem(scene);
  const { id, customer_id } = addDeliveredOrder(scene, [item], daysAgo);
  return { item, filed: { customer_id, order_id: id, opened_on: addDays(scene.today, -daysAgo) } };
}

/** The carrier's scans from the day of ordering up to `last`, with at most one delay. */
export function addScans(
  { random, records }: RetailScene,
  order: Order,
  last: Pick<Scan, "scanned_on" | "event">,
  delay_cause: Scan["delay_cause"] = null,
): void {
  const add = (scan: Pick<Scan, "scanned_on" | "event"> & Partial<Scan>) =>
    addRow(records.scans, "SCN", { order_id: order.id, delay_cause: null, ...scan });
  const span = daysBetween(order.placed_on, last.scanned_on);
  const after = (days: number): CalendarDate => addDays(order.placed_on, Math.min(days, span));
  add({ scanned_on: after(0), event: "picked_up" });
  if (delay_cause) add({ scanned_on: after(1), event: "delayed", delay_cause });
  add({ scanned_on: after(random.int(1, 2)), event: "in_transit" });
  add(last);
}

/** How the customer refers to an order. Some lack its number, and a few name somebody else's. */
export function referTo(
  scene: RetailScene,
  order: Order,
  item = scene.random.pick(order.items),
): { order_id: string | null; item: string } {
  const way = scene.random.weighted({ number: 66, item: 32, foreign: 2 });
  if (way === "foreign") order.customer_id = addStranger(scene);
  return { order_id: way === "item" ? null : order.id, item: item.name };
}
