import type { World } from "../domain/world.js";
import type { DefectPlan } from "../faulty-api/defects.js";
import type { ModelCall } from "../gateway/gateway-types.js";
import type { Admission, BotDoor } from "./bot-door.js";
import type { BotFault } from "./bot-fault.js";
import { type Played, play, type Script } from "./play.js";
import type { RunningBot } from "./running-bot.js";

const providerTries = 3;

export type Conversation = Played & {
  /** Dollars at the menu's prices. */
  cost: number;
  model_calls: ModelCall[];
  turn_ms: number[];
  /** Why the reward is 0. Empty if it is 1. */
  reasons: string[];
};

/** A provider kept failing. The trial is then incomplete: this is never the bot's 0. */
export class ProviderFault extends Error {}

export type Stage = {
  world: World;
  defects: DefectPlan;
  door: BotDoor;
  /** Hears of every call, those of conversations that were played again included. */
  onModelCall(call: ModelCall): void;
};

export function unplayed(script: Script, fault: BotFault): Conversation {
  return {
    case: script.id,
    reward: 0,
    fault: { kind: fault.kind, reason: fault.message },
    reasons: [fault.message],
    checks: [],
    messages: [],
    api_calls: [],
    model_calls: [],
    turn_ms: [],
    cost: 0,
  };
}

function reasonsFor(played: Played, calls: readonly ModelCall[], deadTokenUses: number): string[] {
  const failures = played.fault
    ? [played.fault.reason]
    : played.checks.flatMap((check) => check.problem ?? []);
  if (failures.length === 0) return [];
  const refused = calls.find((call) => call.outcome === "refused");
  return [
    ...(deadTokenUses > 0 ? ["the bot used the token of a conversation that had ended"] : []),
    ...(refused ? [`a model call was refused: ${refused.reason}`] : []),
    ...failures,
  ];
}

async function playOnce(script: Script, bot: RunningBot, stage: Stage): Promise<Conversation> {
  const turn_ms: number[] = [];
  let admission: Admission | undefined;
  let used: Awaited<ReturnType<Admission["close"]>> | undefined;
  let played: Played;
  try {
    played = await play(script, stage, (session) => {
      admission = stage.door.admit(session);
      const credentials = admission.credentials(bot.doorUrl);
      return async (request) => {
        const started = performance.now();
        const reply = await bot.turn({ ...credentials, ...request });
        turn_ms.push(Math.round(performance.now() - started));
        return reply;
      };
    });
  } finally {
    used = await admission?.close();
    for (const call of used?.calls ?? []) stage.onModelCall(call);
  }
  const calls = used?.calls ?? [];
  return {
    ...played,
    reasons: reasonsFor(played, calls, used?.deadTokenUses ?? 0),
    cost: calls.reduce((sum, call) => sum + call.charged, 0),
    model_calls: calls,
    turn_ms,
  };
}

/** A conversation that a provider's fault touched is played again, whether or not it passed. */
export async function converse(
  script: Script,
  bot: RunningBot,
  stage: Stage,
): Promise<Conversation> {
  for (let tries = 1; ; tries++) {
    const conversation = await playOnce(script, bot, stage);
    const failed = conversation.model_calls.find((call) => call.outcome === "provider-fault");
    if (!failed) return conversation;
    if (tries === providerTries) {
      throw new ProviderFault(`the provider of ${failed.model} kept failing: ${failed.reason}`);
    }
  }
}
