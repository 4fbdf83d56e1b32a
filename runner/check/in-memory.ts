import { Dialogue } from "../../builders/reference/bot/dialogue.js";
import { knowledgeOf } from "../../builders/reference/knowledge-of.js";
import type { Sources } from "../../builders/reference/learn.js";
import type { Policy } from "../../domain/policy.js";
import { clientOf } from "../../engagement/client-of.js";
import type { Engagement } from "../../engagement/draw.js";
import { kitOf } from "../../engagement/kit.js";
import type { ApiSession } from "../../faulty-api/session.js";
import type { CustomerMode } from "../../grader/customers/customer.js";
import { play, scriptOf, type Turn } from "../../grader/play.js";
import { mean } from "../../scorer/score.js";

/** A bot with no process or HTTP round it. It meets the same customers, defects and checks. */
export type MemoryBot = (session: ApiSession) => Turn;

export async function rewardOf(
  engagement: Engagement,
  bot: MemoryBot,
  mode: CustomerMode,
): Promise<number> {
  const rewards: number[] = [];
  for (const kase of engagement.cases) {
    rewards.push((await play(scriptOf(engagement.world, kase, mode), engagement, bot)).reward);
  }
  return mean(rewards);
}

export function referenceBot(
  { world }: Engagement,
  policy: Policy,
  { trusting = false, ignoreGrounds = false } = {},
): MemoryBot {
  const procedures = Object.fromEntries(
    world.journeys.map(({ name, procedure }) => [name, procedure]),
  );
  const mind = { knowledge: knowledgeOf(world, policy, trusting), procedures, ignoreGrounds };
  return (session) => {
    const dialogue = new Dialogue(mind, session);
    return (request) => dialogue.turn(request);
  };
}

/** The kit's files as the builder would get them, and the client. */
export function sourcesOf(engagement: Engagement): Sources {
  const files = kitOf(engagement).flatMap((entry) =>
    entry.kind === "file" && entry.path.startsWith("records/")
      ? [{ name: entry.path.slice("records/".length), text: entry.bytes.toString() }]
      : [],
  );
  const client = clientOf(engagement);
  return {
    read: async (pattern = "") => files.filter(({ text }) => new RegExp(pattern, "i").test(text)),
    ask: async (question) => client(question).reply,
  };
}
