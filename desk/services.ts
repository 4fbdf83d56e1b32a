import type { Engagement } from "../engagement/draw.js";
import { documentsOf } from "../engagement/kit.js";
import type { Gateway, ModelCall } from "../gateway/gateway-types.js";
import type { Grading } from "../grader/grade-bot.js";
import type { Sandbox } from "../sandbox/sandbox.js";

/** What a trial's stages need from outside. */
export type Services = {
  sandbox: Sandbox;
  gateway: Gateway;
  /** Hears of every model call that was made for the trial, whether or not it counts in a score. */
  onModelCall(seat: "builder" | "bot", call: ModelCall): void;
};

/** A try and the final grading run a bot in just the same way. */
export function gradingOf(engagement: Engagement, services: Services): Grading {
  const { world, defects, task } = engagement;
  const { sandbox, gateway } = services;
  return {
    world,
    defects,
    documents: documentsOf(engagement),
    limits: task.limits,
    menu: gateway.reachable(task.menu),
    sandbox,
    gateway,
    onModelCall: (call) => services.onModelCall("bot", call),
  };
}
