import type { DetailValues } from "../../domain/detail.js";

export const customerModes = ["ticket", "scripted"] as const;
export type CustomerMode = (typeof customerModes)[number];

export type Ticket = { customer: DetailValues; requests: DetailValues[] };

export type Customer = {
  ticket?: Ticket;
  /** The next message, given the bot's last reply (none at first). Nothing ends the conversation. */
  next(reply: string | undefined): string | undefined;
};

/** Says each message in turn, whatever the bot answers. */
export function fixedCustomer(messages: readonly string[], ticket?: Ticket): Customer {
  const rest = [...messages];
  return { ...(ticket && { ticket }), next: () => rest.shift() };
}
