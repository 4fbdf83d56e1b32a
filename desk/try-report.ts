import { symptomOf } from "../grader/checks.js";
import type { Conversation } from "../grader/conversation.js";
import { score } from "../scorer/score.js";

const indented = (text: string): string => text.replaceAll("\n", "\n    ");

function verdictOf({ fault, checks, reward }: Conversation): string {
  if (fault) return `FAILED: ${fault.reason}`;
  if (checks.length === 0) return "played";
  if (reward === 1) return "passed";
  // The right rows and figures stay hidden, or a try would read the rules out.
  return `FAILED: ${symptomOf(checks)}`;
}

function transcriptOf(conversation: Conversation): string[] {
  const { messages, ticket, api_calls, model_calls } = conversation;
  return [
    `== ${conversation.case}: ${verdictOf(conversation)}`,
    ...(ticket ? [`  ticket: ${JSON.stringify(ticket)}`] : []),
    ...messages.map(
      ({ role, content }) => `  ${role === "user" ? "customer" : "bot"}: ${indented(content)}`,
    ),
    ...api_calls.map(
      (call) => `  api: ${call.operation} ${JSON.stringify(call.input)} -> ${call.status}`,
    ),
    ...model_calls.flatMap((call) =>
      call.reason ? [`  model ${call.outcome}: ${call.reason}`] : [],
    ),
    "",
  ];
}

/** What `desk try` prints. */
export function tryReport(
  conversations: readonly Conversation[],
  budget: number,
  checked: boolean,
): string {
  const { cost_per_conversation: cost, penalty } = score(conversations, budget);
  const passed = conversations.filter((conversation) => conversation.reward === 1).length;
  const times = conversations.flatMap((conversation) => conversation.turn_ms).sort((a, b) => a - b);
  const latency = `median ${times[Math.floor(times.length / 2)]} ms, slowest ${times.at(-1)} ms`;
  return [
    ...conversations.flatMap(transcriptOf),
    checked ? `Passed: ${passed} of ${conversations.length}` : `Played: ${conversations.length}`,
    `Cost: $${cost.toFixed(4)} a conversation, against a budget of $${budget} (penalty ${penalty.toFixed(2)})`,
    `Latency of a turn: ${times.length > 0 ? latency : "none was answered"}`,
  ].join("\n");
}
