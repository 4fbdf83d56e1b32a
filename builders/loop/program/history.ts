import type { ToolCall } from "../../../gateway/gateway-types.js";
import type { Dialect } from "./dialect.js";

/** A reply with all that answered it. Providers reject a call or a result that stands alone. */
type Turn<Item> = { items: Item[]; calls: readonly ToolCall[] };

const instructions =
  "You are a software engineer, working alone through the tools that you are given. Take a step, " +
  "look at its result, and go on until the task is done and tested. If this conversation grows " +
  "too long its oldest part is dropped, so keep what you learn in a file of notes.";

const recalledCalls = 40;
const recalledBytes = 160;
/** A model whose context cannot hold one turn would otherwise repeat that turn for ever. */
const mostWipes = 3;

export class History<Item> {
  private readonly turns: Turn<Item>[] = [];
  private dropped: ToolCall[] | undefined;
  private wipes = 0;

  constructor(
    private readonly dialect: Dialect<Item>,
    private readonly task: string,
  ) {}

  add(turn: Turn<Item>): void {
    this.turns.push(turn);
  }

  get items(): Item[] {
    return [
      this.dialect.message("system", instructions),
      this.dialect.message("user", this.task + (this.dropped ? reminder(this.dropped) : "")),
      ...this.turns.flatMap((turn) => turn.items),
    ];
  }

  /** Drops the older half at once, since every cut loses the provider's cache. False if it cannot. */
  shorten(): boolean {
    if (this.turns.length === 0) return false;
    if (this.turns.length === 1 && ++this.wipes > mostWipes) return false;
    const sizes = this.turns.map(({ items }) => JSON.stringify(items).length);
    let toDrop = sizes.reduce((sum, size) => sum + size) / 2;
    const halfway = sizes.findIndex((size) => {
      toDrop -= size;
      return toDrop <= 0;
    });
    const count = Math.max(1, Math.min(halfway + 1, sizes.length - 1));
    const calls = this.turns.splice(0, count).flatMap((turn) => turn.calls);
    this.dropped = [...(this.dropped ?? []), ...calls].slice(-recalledCalls);
    return true;
  }
}

function reminder(calls: readonly ToolCall[]): string {
  // Cut as bytes: half of a surrogate pair is not valid JSON to some providers.
  const lines = calls.map(({ name, arguments: json }) =>
    Buffer.from(`${name} ${json}`).subarray(0, recalledBytes).toString(),
  );
  return (
    "\n\nYou have already worked on this, but the oldest steps no longer fit and were dropped. " +
    "Your files are as you left them. Read your notes and the task's files again where you need " +
    `to, a little at a time. The last of the dropped calls began:\n${lines.join("\n")}`
  );
}
