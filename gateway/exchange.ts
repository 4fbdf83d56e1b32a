import type { Attempt } from "./attempt.js";
import { Booking } from "./booking.js";
import type { Call } from "./call.js";
import type { ModelCall, Traffic } from "./gateway-types.js";
import { type Metered, nothingUsed, worstCase } from "./meter.js";
import { redact } from "./redact.js";
import { fail, finishReply } from "./reply.js";
import { type Attempts, attemptUntilDone } from "./retries.js";

type Verdict = Pick<ModelCall, "outcome" | "reason" | "overflow">;

/** The wait was not of its making, so a caller that runs out of patience is not to blame. */
const gaveUp: Verdict = {
  outcome: "provider-fault",
  reason: "the caller hung up after its call had been held up",
};

/** Takes one admitted request to its provider, and the answer back through the meter. */
export async function exchange(call: Call): Promise<void> {
  const { route, endpoint, grant, holdUp } = call;
  const began = performance.now();
  const caps = endpoint.free ? [] : [...new Set(grant.caps)];
  const mostDollars = caps.length === 0 ? 0 : await worstCase(call);
  if (mostDollars === null) {
    const reason =
      `${route.model} has no known price, so ${caps[0]?.name} cannot be kept: ` +
      "add it to prices in botyard.yaml";
    report(call, { outcome: "refused", reason }, nothingUsed());
    return fail(call.response, call.wire, { status: 400, code: "unknown_price", message: reason });
  }

  const booking = new Booking(caps, mostDollars);
  const made = await attemptUntilDone(call, booking).finally(() => {
    holdUp.isAttempting = false;
    booking.release();
    holdUp.end();
  });
  conclude(call, made, began);
}

function conclude(call: Call, { attempts, metered, usedUpCap }: Attempts, began: number): void {
  const { response, wire, holdUp } = call;
  const last = attempts.at(-1);
  if (usedUpCap) {
    // 400 and no amount: agents retry other statuses, and messages that hold "500" or "429".
    const reason = `the spending cap ${usedUpCap.name} is used up`;
    report(call, { outcome: "over-cap", reason }, metered);
    fail(response, wire, { status: 400, code: "spending_cap_reached", message: reason });
  } else if (last) {
    const verdict = verdictOn(last, call);
    const { text, reasoning } = last.answer;
    report(call, verdict, metered, { request: call.asked, text, reasoning, began });
    finishReply(last, verdict.reason ?? "", call);
  } else if (holdUp.abandoned === "revoked") {
    fail(response, wire, { status: 401, code: "invalid_api_key", message: "expired token" });
  } else if (holdUp.wasTooLong) {
    report(call, gaveUp, metered);
  }
}

function verdictOn({ failure }: Attempt, { route: { provider }, holdUp }: Call): Verdict {
  if (!failure) return holdUp.wasTooLong ? gaveUp : { outcome: "answered" };
  const reason = redact(`${provider.name}: ${failure.reason}`, provider.key()).slice(0, 500);
  if (failure.kind !== "request") return { outcome: "provider-fault", reason };
  return { outcome: "rejected", reason, ...(failure.overflow && { overflow: true }) };
}

function report(call: Call, verdict: Verdict, metered: Metered, traffic?: Traffic): void {
  const { route, wire, endpoint, grant, removed } = call;
  if (endpoint.free) return;
  const named = { model: route.model, protocol: wire.protocol };
  grant.onCall(
    { ...named, ...verdict, ...(removed.length > 0 && { removed }), ...metered },
    traffic,
  );
}
