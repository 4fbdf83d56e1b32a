export * from "./customers.js";
export * from "./orders.js";
export * from "./returns.js";
