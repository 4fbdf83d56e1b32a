/** Dollars at list prices that several passes draw on. */
export class SpendingCap {
  #spent = 0;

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

  charge(dollars: number): void {
    this.#spent += dollars;
  }
}
