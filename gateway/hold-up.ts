import { Bell } from "./bell.js";
import type { Grant } from "./gateway-types.js";

/** One call's waiting: reported to its grant, and cut short once nobody wants the answer. */
export class HoldUp {
  abandoned: "revoked" | "hung-up" | undefined;
  /** The caller was held up, and hung up before any of an answer came. */
  wasTooLong = false;
  /** The call is with its provider, or has just been answered. */
  isAttempting = false;
  #hasBegun = false;
  #release: (() => void) | undefined;
  readonly #abandonment = new Bell();

  /** `siblings` gives all the calls in flight of the same pass. */
  constructor(
    private readonly grant: Pick<Grant, "onHeldUp">,
    private readonly siblings: () => Iterable<HoldUp>,
  ) {}

  begin(since: number): void {
    this.#hasBegun = true;
    this.#release ??= this.grant.onHeldUp?.(since);
  }

  end(): void {
    this.#release?.();
    this.#release = undefined;
  }

  abandon(how: "revoked" | "hung-up", answerHasBegun = false): void {
    this.wasTooLong ||= !this.abandoned && how === "hung-up" && this.#hasBegun && !answerHasBegun;
    this.abandoned ??= how;
    this.#abandonment.ring();
  }

  /** Queueing beside a call of its own is no hold-up, or a caller could stop its clock at will. */
  async queueFor(event: Promise<void>): Promise<void> {
    if ([...this.siblings()].some((sibling) => sibling.isAttempting)) this.end();
    else if (!this.abandoned) this.begin(performance.now());
    await this.waitFor(event);
  }

  async waitFor(event: Promise<void>): Promise<void> {
    if (!this.abandoned) await Promise.race([event, this.#abandonment.next]);
  }
}
