import { Bell } from "./bell.js";

/** Dollars at list prices that several passes draw on. */
export class SpendingCap {
  #spent = 0;
  readonly #reservations = new Set<{ dollars: number }>();
  readonly #change = new Bell();

  /** `name` is what the user set it with, such as `--max-cost`. */
  constructor(
    readonly name: string,
    readonly dollars: number,
  ) {}

  get left(): number {
    return Math.max(0, this.dollars - this.#spent);
  }

  get usedUp(): boolean {
    return this.left === 0;
  }

  /** The calls in flight may cost all that is left. */
  get fullyReserved(): boolean {
    let reserved = 0;
    for (const { dollars } of this.#reservations) reserved += dollars;
    return reserved >= this.left;
  }

  /** Resolves at the next charge, or when a reservation ends. */
  get changed(): Promise<void> {
    return this.#change.next;
  }

  charge(dollars: number): void {
    this.#spent += dollars;
    this.#change.ring();
  }

  /** Sets money aside for a call in flight, until the function that it returns is called. */
  reserve(dollars: number): () => void {
    const reservation = { dollars };
    this.#reservations.add(reservation);
    return () => {
      this.#reservations.delete(reservation);
      this.#change.ring();
    };
  }
}
