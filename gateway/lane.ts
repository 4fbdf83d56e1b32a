import { Bell } from "./bell.js";

/** The way to one provider: so many calls at once, and none to a model that has said 429. */
export class Lane {
  #calls = 0;
  readonly #vacancy = new Bell();
  readonly #pauses = new Map<string, Promise<void>>();

  constructor(private readonly concurrency: number) {}

  /** What a call has to wait for before it asks again, if anything. */
  obstacle(model: string): Promise<void> | undefined {
    const isFull = this.#calls >= this.concurrency;
    return this.#pauses.get(model) ?? (isFull ? this.#vacancy.next : undefined);
  }

  enter(): void {
    this.#calls++;
  }

  leave(): void {
    this.#calls--;
    this.#vacancy.ring();
  }

  pause(model: string, until: Promise<void>): void {
    const pause: Promise<void> = Promise.all([this.#pauses.get(model), until]).then(() => {
      if (this.#pauses.get(model) === pause) this.#pauses.delete(model);
    });
    this.#pauses.set(model, pause);
  }
}
