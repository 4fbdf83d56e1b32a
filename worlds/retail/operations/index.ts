export * from "./after-sale.js";
export * from "./credits.js";
export * from "./customers.js";
export * from "./order-changes.js";
export * from "./orders.js";
export * from "./products.js";
