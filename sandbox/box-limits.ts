export type BoxLimits = {
  /** Files count too, since all that is writable is in memory. Keep it well above their sum. */
  memoryMb: number;
  cpus: number;
  /** Threads count as processes. */
  processes: number;
  workMb: number;
  /** For each of HOME and /tmp. */
  scratchMb: number;
  /** For each of the three writable folders. */
  files: number;
};

export const boxLimits: BoxLimits = {
  memoryMb: 4096,
  cpus: 2,
  processes: 1024,
  workMb: 1024,
  scratchMb: 512,
  files: 100_000,
};
