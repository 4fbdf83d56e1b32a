/** For one shell command or MCP call. `desk try` can take many minutes, and most default to two. */
export const commandTimeoutMs = 60 * 60_000;

/** For a model's silence, in which it may be reasoning or the gateway waiting out an outage. */
export const modelTimeoutMs = 60 * 60_000;
