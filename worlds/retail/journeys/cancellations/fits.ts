import type { DetailValues } from "../../../../domain/detail.js";
import type { Fit } from "../../../../domain/world.js";

const wholeOrder =
  /\b(whole|entire|full|complete) order|\b(all|both) (\w+ ){0,3}items|\bcancel\w* (everything|(of )?(your |the |this )?order)/i;
const partOfOrder =
  /\b(only|just) (the|your|that|one|some|certain|specific)\b|\bkeep(ing)? (the|your|every)|\bexcept|\bthe rest (of (the|your) (order|items)|will (still )?ship)|\b(remaining|other|specific|certain|some) items?|\bpart(ial| of)|\b(stays?|remains?) (on|in|active)/i;

/** The item that the customer names is the one to cancel, the one to keep, or only a pointer. */
export function fits(text: string, { item, cancel_scope }: DetailValues): Record<string, Fit> {
  const product = String(item).replace(/^\S+ /, "");
  const named = `:? (only |just |for )?(the |your )?(\\w+ )?${product}`;
  const kept = new RegExp(`(keep\\w*|except|but|other than)${named}`, "i").test(text);
  const cancelled = new RegExp(`cancel\\w*( of)?${named}`, "i").test(text);
  const part = partOfOrder.test(text);
  const whole = wholeOrder.test(text) && !part;
  const judge = (wrong: boolean, right: boolean): Fit => {
    if (wrong) return "wrong";
    return right ? "right" : "unsaid";
  };
  if (cancel_scope === "whole_order") {
    return { cancel_scope: judge(part && !wholeOrder.test(text), whole) };
  }
  if (cancel_scope === "only_item") {
    return { cancel_scope: judge(kept || (whole && !cancelled), cancelled || part) };
  }
  return { cancel_scope: judge(!kept && (whole || cancelled), kept), item: "unsaid" };
}
