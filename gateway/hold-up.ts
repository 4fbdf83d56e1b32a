import { Bell } from "./bell.js";
import type { Grant } from "./gateway-types.js";

/** One call's waiting: reported to its grant, and cut short once nobody wants the answer. */
export class HoldUp {
  abandoned: "revoked" | "hung-up" | undefined;
  hasBegun = false;
  #release: (() => void) | undefined;
  readonly #abandonment = new Bell();

  constructor(private readonly grant: Pick<Grant, "onHeldUp">) {}

  begin(since: number): void {
    this.hasBegun = true;
    this.#release ??= this.grant.onHeldUp?.(since);
  }

  end(): void {
    this.#release?.();
    this.#release = undefined;
  }

  abandon(how: "revoked" | "hung-up"): void {
    this.abandoned ??= how;
    this.#abandonment.ring();
  }

  async waitFor(event: Promise<void>): Promise<void> {
    if (this.abandoned) return;
    this.begin(performance.now());
    await Promise.race([event, this.#abandonment.next]);
  }
}
