import { addDays } from "../../../domain/calendar.js";
import type { Scene } from "../../../domain/world.js";
import {
  type Account,
  type Category,
  categories,
  type Item,
  type Order,
  type RetailRecords,
} from "../records.js";
import { brands, products } from "./catalogue.js";
import { drawAccount } from "./stage-caller.js";

export type RetailScene = Scene<RetailRecords>;

export function callerAccount({ records }: RetailScene): Account {
  const [account] = Object.values(records.customers);
  if (!account) throw new Error("The caller has not been staged.");
  return account;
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

/** Adds an order of the caller's, delivered some days ago, that holds the item. */
export function addDeliveredOrder(scene: RetailScene, item: Item, daysAgo: number): Order {
  const { random, today, records } = scene;
  const delivered_on = addDays(today, -daysAgo);
  const others = random.chance(0.4) ? [drawItem(scene, {}, [item])] : [];
  const order: Order = {
    id: `ORD-${random.digits(7)}`,
    customer_id: callerAccount(scene).id,
    status: "delivered",
    placed_on: addDays(delivered_on, -random.int(2, 7)),
    delivered_on,
    items: random.shuffle([item, ...others]),
  };
  records.orders[order.id] = order;
  return order;
}

/** How the customer refers to an order. Some lack its number, and a few name somebody else's. */
export function referTo(
  { random, records }: RetailScene,
  order: Order,
  item: Item,
): { order_id: string | null; item: string } {
  const way = random.weighted({ number: 66, item: 32, foreign: 2 });
  if (way === "foreign") {
    const owner = drawAccount(random);
    records.customers[owner.id] = owner;
    order.customer_id = owner.id;
  }
  return { order_id: way === "item" ? null : order.id, item: item.name };
}
