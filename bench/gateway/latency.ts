import { chat, type Target } from "./chat.js";
import { quickPieces } from "./script.js";

export const rounds = { warmUp: 200, timed: 1000 };

/** The median, 95th and 99th percentiles, by nearest rank. */
export function percentiles(values: readonly number[]): [number, number, number] {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return [at(0.5), at(0.95), at(0.99)];
}

async function timeOne(target: Target, body: Buffer): Promise<number> {
  let heard = "";
  const started = performance.now();
  await chat(target, body, (piece) => {
    heard += piece;
  });
  const ms = performance.now() - started;
  if (heard !== quickPieces.join("")) throw new Error(`${target.name} changed an answer: ${heard}`);
  return ms;
}

/** Milliseconds to an answer's last byte. Targets take turns, so a slow spell falls on them all. */
export async function timeRequests(targets: readonly Target[], body: Buffer) {
  const timings = targets.map((target) => ({ target, times: [] as number[] }));
  for (let round = -rounds.warmUp; round < rounds.timed; round++) {
    for (const { target, times } of timings) {
      const ms = await timeOne(target, body);
      if (round >= 0) times.push(ms);
    }
  }
  return timings.map(({ target, times }) => ({ target, ms: percentiles(times) }));
}
