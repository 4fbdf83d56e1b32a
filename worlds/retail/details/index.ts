import { afterSale } from "./after-sale.js";
import { caller } from "./caller.js";
import { credits } from "./credits.js";
import { order } from "./order.js";
import { orderChanges } from "./order-changes.js";

export const details = { ...caller, ...order, ...afterSale, ...orderChanges, ...credits };
