import { type Attempt, attempt } from "./attempt.js";
import type { Booking } from "./booking.js";
import type { Call } from "./call.js";
import type { Limits } from "./limits.js";
import { type Metered, meterAttempt, nothingUsed, withAttempt } from "./meter.js";
import type { SpendingCap } from "./spending-cap.js";

/** A call's attempts, and the cap that kept it from the next, if one did. */
export type Attempts = { attempts: Attempt[]; metered: Metered; usedUpCap?: SpendingCap };

/** Sends a call when its turn comes, and again after each failure that may pass. */
export async function attemptUntilDone(call: Call, booking: Booking): Promise<Attempts> {
  const { route, lane, holdUp, limits } = call;
  const attempts: Attempt[] = [];
  let metered = nothingUsed();
  while (!holdUp.abandoned) {
    const { usedUpCap } = booking;
    if (usedUpCap) return { attempts, metered, usedUpCap };
    const obstacle = booking.obstacle() ?? lane.obstacle(route.name);
    if (obstacle) {
      await holdUp.queueFor(obstacle);
      continue;
    }

    holdUp.end();
    booking.reserve();
    const began = performance.now();
    let backOff: Promise<void> | undefined;
    lane.enter();
    holdUp.isAttempting = true;
    try {
      const latest = await attempt(call);
      attempts.push(latest);
      if (latest.failure && latest.failure.kind !== "request") holdUp.begin(began);
      backOff = backOffAfter(latest, attempts.length, limits);
      // Before leaving the lane, or the next in the queue would run into the same 429.
      if (backOff && latest.failure?.throttled) lane.pause(route.name, backOff);
      const used = call.endpoint.free ? nothingUsed() : await meterAttempt(latest, call);
      metered = withAttempt(metered, used);
      booking.charge(used.spent ?? 0);
    } finally {
      lane.leave();
    }
    if (!backOff) break;
    holdUp.isAttempting = false;
    await holdUp.waitFor(backOff);
  }
  return { attempts, metered };
}

function backOffAfter({ failure, relayed }: Attempt, made: number, limits: Limits) {
  if (failure?.kind !== "passing" || relayed?.begun || made > limits.retries) return undefined;
  // The jitter keeps conversations that failed together from coming back together.
  const waitMs = failure.waitMs ?? 1000 * 2 ** (made - 1) * (1 + Math.random() / 4);
  return waitMs > limits.longestWaitMs ? undefined : limits.wait(waitMs);
}
