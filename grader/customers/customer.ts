import type { DetailValues } from "../../domain/detail.js";

export const customerModes = ["ticket", "scripted", "model"] as const;
export type CustomerMode = (typeof customerModes)[number];

export type Ticket = { customer: DetailValues; requests: DetailValues[] };

/** What a model-played customer got wrong in a message that was therefore not sent as it was. */
export type Slip =
  "empty" | "early-stop" | "invented-id" | "reworded" | "recited" | "swapped-roles";

/** Where a customer fell short, which is no fault of the bot's. `turn` counts the bot's replies. */
export type Lapse = { turn: number; kind: "not-understood" | Slip | "stood-in" };

export type Customer = {
  ticket?: Ticket;
  readonly lapses: readonly Lapse[];
  /** The next message, given the bot's last reply (none at first). Nothing ends the conversation. */
  next(reply: string | undefined): Promise<string | undefined>;
};

/** Says each message in turn, whatever the bot answers. */
export function fixedCustomer(messages: readonly string[], ticket?: Ticket): Customer {
  const rest = [...messages];
  return { ...(ticket && { ticket }), lapses: [], next: async () => rest.shift() };
}
