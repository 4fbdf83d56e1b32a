import type { SpendingCap } from "./spending-cap.js";

/** One call's claim on its caps. It lasts from the first attempt until the last is charged. */
export class Booking {
  #releases: (() => void)[] | undefined;

  constructor(
    private readonly caps: readonly SpendingCap[],
    private readonly worstCase: number,
  ) {}

  get usedUpCap(): SpendingCap | undefined {
    return this.caps.find((cap) => cap.usedUp);
  }

  /** What the call has to wait for before it asks again, if anything. */
  obstacle(): Promise<void> | undefined {
    return this.#releases ? undefined : this.caps.find((cap) => cap.fullyReserved)?.changed;
  }

  reserve(): void {
    this.#releases ??= this.caps.map((cap) => cap.reserve(this.worstCase));
  }

  charge(spent: number): void {
    for (const cap of this.caps) cap.charge(spent);
  }

  release(): void {
    for (const release of this.#releases ?? []) release();
  }
}
