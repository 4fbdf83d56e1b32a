/** A folder that is past any of these is refused as a whole. */
export const treeLimits = {
  bytes: 100_000_000,
  entries: 20_000,
  depth: 40,
  /** Half of what macOS allows, which leaves the rest for the folder that a tree is written to. */
  pathBytes: 512,
} as const;
