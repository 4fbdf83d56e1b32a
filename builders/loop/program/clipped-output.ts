const halfBytes = 15_000;

/** Keeps the start and the end of any amount of output. */
export class ClippedOutput {
  private head = Buffer.alloc(0);
  private tail = Buffer.alloc(0);
  private bytes = 0;

  add(chunk: Buffer): this {
    const room = halfBytes - this.head.length;
    this.head = Buffer.concat([this.head, chunk.subarray(0, room)]);
    this.tail = Buffer.concat([this.tail, chunk.subarray(room)]).subarray(-halfBytes);
    this.bytes += chunk.length;
    return this;
  }

  get text(): string {
    const left = this.bytes - this.head.length - this.tail.length;
    if (left === 0) return Buffer.concat([this.head, this.tail]).toString();
    return `${this.head}\n[${left} bytes are left out here. Print less at a time.]\n${this.tail}`;
  }
}
