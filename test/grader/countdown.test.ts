import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Countdown } from "../../grader/countdown.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

it("runs out on time when nothing holds it", () => {
  using clock = new Countdown(10);
  pass(9.9);
  expect(clock.signal.aborted).toBe(false);
  pass(0.1);
  expect(clock.signal.aborted).toBe(true);
});

it("gives back the time of an attempt that is found to have failed", () => {
  using clock = new Countdown(10);
  pass(2);
  const attempted = performance.now();
  pass(7);
  const release = clock.hold(attempted);
  pass(100);
  release();
  expect([clock.secondsLeft, clock.secondsHeld, clock.signal.aborted]).toEqual([8, 107, false]);
  pass(8);
  expect(clock.signal.aborted).toBe(true);
});

it("counts holds that overlap once, and a release only once", () => {
  using clock = new Countdown(10);
  pass(1);
  const began = performance.now();
  const first = clock.hold(began);
  pass(3);
  const second = clock.hold(began);
  first();
  first();
  pass(3);
  second();
  pass(1);
  // It reaches back into time that has been given back already.
  clock.hold(began)();
  expect([clock.secondsHeld, clock.secondsLeft]).toEqual([7, 9]);
});

it("gives nothing for a hold that began before it did", () => {
  const earlier = performance.now();
  pass(50);
  using clock = new Countdown(10);
  pass(1);
  clock.hold(earlier)();
  expect([clock.secondsHeld, clock.secondsLeft]).toEqual([1, 10]);
});
