/** Wakes all who wait for it, in the order in which they began to, each time that it rings. */
export class Bell {
  #next: Promise<void> | undefined;
  #wake: (() => void) | undefined;

  get next(): Promise<void> {
    this.#next ??= new Promise((resolve) => {
      this.#wake = resolve;
    });
    return this.#next;
  }

  ring(): void {
    this.#wake?.();
    this.#next = undefined;
  }
}
