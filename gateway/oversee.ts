import type { Gateway, Grant, ModelCall, Seat } from "./gateway-types.js";
import type { SpendingCap } from "./spending-cap.js";

export type Overseer = {
  cap?: SpendingCap | undefined;
  onCall?(seat: Seat, call: ModelCall): void;
  onHeldUp?: Grant["onHeldUp"];
};

/** The same gateway, with every pass that it grants answering to the overseer as well. */
export function oversee(gateway: Gateway, { cap, onCall, onHeldUp }: Overseer): Gateway {
  return {
    ...gateway,
    grant: (grant) =>
      gateway.grant({
        ...grant,
        caps: [...(grant.caps ?? []), ...(cap ? [cap] : [])],
        onCall(call, traffic) {
          onCall?.(grant.seat, call);
          grant.onCall(call, traffic);
        },
        onHeldUp(since) {
          const releases = [onHeldUp?.(since), grant.onHeldUp?.(since)];
          return () => {
            for (const release of releases) release?.();
          };
        },
      }),
  };
}
