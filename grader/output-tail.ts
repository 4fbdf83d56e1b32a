/** The end of a program's output. However much is added, only `limit` bytes are kept for long. */
export class OutputTail {
  #chunks: Buffer[] = [];
  #kept = 0;
  bytes = 0;

  constructor(readonly limit: number) {}

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#kept += chunk.length;
    this.bytes += chunk.length;
    while (this.#kept - (this.#chunks[0]?.length ?? 0) >= this.limit) {
      this.#kept -= this.#chunks.shift()?.length ?? 0;
    }
  }

  get cut(): boolean {
    return this.bytes > this.limit;
  }

  get text(): string {
    return Buffer.concat(this.#chunks).subarray(-this.limit).toString();
  }
}
