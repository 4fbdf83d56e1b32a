/** A time limit whose clock stops while its owner is held up by others. */
export class Countdown implements Disposable {
  readonly #expired = new AbortController();
  readonly #started = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #holds = 0;
  #heldBeforeMs = 0;
  #heldSince: number | undefined;
  /** Time before this has been counted as held already, or came before the start. */
  #settledAt = this.#started;
  #disposed = false;

  constructor(readonly seconds: number) {
    this.#arm();
  }

  /** Fires when the time has run out. */
  get signal(): AbortSignal {
    return this.#expired.signal;
  }

  get secondsHeld(): number {
    const heldNowMs = this.#heldSince === undefined ? 0 : performance.now() - this.#heldSince;
    return (this.#heldBeforeMs + heldNowMs) / 1000;
  }

  get secondsUsed(): number {
    return (performance.now() - this.#started) / 1000 - this.secondsHeld;
  }

  get secondsLeft(): number {
    return Math.max(0, this.seconds - this.secondsUsed);
  }

  /** Stops the clock from a `performance.now()` on, until the returned function is called. */
  hold(since: number): () => void {
    this.#holds++;
    this.#heldSince = Math.max(this.#settledAt, Math.min(since, this.#heldSince ?? since));
    clearTimeout(this.#timer);
    let released = false;
    return () => {
      if (released) return;
      released = true;
      if (--this.#holds > 0) return;
      this.#heldBeforeMs = this.secondsHeld * 1000;
      this.#heldSince = undefined;
      this.#settledAt = performance.now();
      this.#arm();
    };
  }

  expire(): void {
    this.#expired.abort();
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
    clearTimeout(this.#timer);
  }

  #arm(): void {
    if (this.#disposed) return;
    this.#timer = setTimeout(() => this.expire(), this.secondsLeft * 1000);
  }
}
