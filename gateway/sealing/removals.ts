import type { ModelCall } from "../gateway-types.js";

export type Removal = NonNullable<ModelCall["removed"]>[number];

/** Something in a request that cannot be taken out without changing what the request means. */
export class Forbidden extends Error {}

const mostListed = 50;

/** What has been taken out of one request: each thing once, and never so much as to swell a log. */
export class Removals {
  readonly list: Removal[] = [];

  add(kind: Removal["kind"], name: unknown): void {
    const what = (typeof name === "string" ? name : "untyped").slice(0, 200);
    const isListed = this.list.some((other) => other.kind === kind && other.what === what);
    if (!isListed && this.list.length < mostListed) this.list.push({ kind, what });
  }
}
