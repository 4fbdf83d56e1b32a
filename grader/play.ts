import type { CalendarDate } from "../domain/calendar.js";
import type { Case } from "../domain/case.js";
import type { Records } from "../domain/operation.js";
import type { World } from "../domain/world.js";
import type { DefectPlan } from "../faulty-api/defects.js";
import { type ApiCall, ApiSession } from "../faulty-api/session.js";
import { BotFault, type FaultKind } from "./bot-fault.js";
import { type Aftermath, applyChecks, type CheckResult } from "./checks.js";
import type { Customer, CustomerMode, Ticket } from "./customers/customer.js";
import { scriptedCustomer } from "./customers/scripted/scripted.js";
import { ticketCustomer, ticketOf } from "./customers/ticket.js";

export const mostApiRequests = 1000;

export type Message = { role: "user" | "assistant"; content: string };

/** The part of a turn's request that does not depend on where the bot runs. */
export type TurnRequest = { today: CalendarDate; messages: Message[]; ticket?: Ticket };
export type Turn = (request: TurnRequest) => Promise<string>;

/** A conversation to hold. It may be played more than once, so `customer` starts afresh. */
export type Script = {
  id: string;
  today: CalendarDate;
  records: Records;
  customer(): Customer;
  /** Absent for a builder's own scenario, which has no right answer. */
  check?: (after: Aftermath) => CheckResult[];
};

export type Played = {
  case: string;
  reward: 0 | 1;
  fault?: { kind: FaultKind; reason: string };
  checks: CheckResult[];
  ticket?: Ticket;
  messages: Message[];
  api_calls: ApiCall[];
};

export function scriptOf(world: World, kase: Case, mode: CustomerMode): Script {
  return {
    id: kase.id,
    today: kase.today,
    records: kase.records,
    customer: () =>
      mode === "ticket" ? ticketCustomer(ticketOf(kase)) : scriptedCustomer(world, kase),
    check: (after) => applyChecks(world, kase, after),
  };
}

/** Plays one conversation on its own copy of the records. `connect` lets the bot at them. */
export async function play(
  script: Script,
  api: { world: World; defects: DefectPlan },
  connect: (session: ApiSession) => Turn,
): Promise<Played> {
  const { today, records } = script;
  const calls: ApiCall[] = [];
  const session = new ApiSession({
    domain: api.world,
    defects: api.defects,
    records,
    today,
    mostRequests: mostApiRequests,
    onCall: (call) => calls.push(call),
  });
  const turn = connect(session);
  const customer = script.customer();
  const ticket = customer.ticket && { ticket: customer.ticket };
  const messages: Message[] = [];
  const seen = { case: script.id, ...ticket, messages, api_calls: calls };
  const replies: string[] = [];

  try {
    for (
      let said = await customer.next(undefined);
      said !== undefined;
      said = await customer.next(replies.at(-1))
    ) {
      messages.push({ role: "user", content: said });
      const reply = await turn({ today, messages, ...ticket });
      messages.push({ role: "assistant", content: reply });
      replies.push(reply);
    }
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    return { ...seen, reward: 0, fault: { kind: error.kind, reason: error.message }, checks: [] };
  }
  const checks = script.check?.({ records: session.finish(), replies }) ?? [];
  const passed = checks.length > 0 && checks.every((check) => check.passed);
  return { ...seen, reward: passed ? 1 : 0, checks };
}
