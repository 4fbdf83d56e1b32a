import { z } from "zod";
import type { Engagement } from "../engagement/draw.js";
import { practiceRecords } from "../engagement/kit.js";
import { parseYaml } from "../engagement/yaml-file.js";
import { fixedCustomer } from "../grader/customers/customer.js";
import { ticketCustomer } from "../grader/customers/ticket.js";
import type { Script } from "../grader/play.js";

const values = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

const scenarioSchema = z
  .strictObject({
    messages: z.array(z.string()).min(1).max(40).optional(),
    ticket: z.strictObject({ customer: values, requests: z.array(values) }).optional(),
  })
  .refine(
    ({ messages, ticket }) => (messages === undefined) !== (ticket === undefined),
    'give either "messages", a list of what the customer says, or a "ticket"',
  );

/** A builder's own case, played on a fresh copy of the practice records. */
export function scenarioScript(
  engagement: Engagement,
  file: { name: string; text: string },
): Script {
  const { messages = [], ticket } = parseYaml(file.name, file.text, scenarioSchema);
  return {
    id: file.name,
    today: engagement.today,
    records: practiceRecords(engagement),
    customer: () => (ticket ? ticketCustomer(ticket) : fixedCustomer(messages)),
  };
}
