// What the scripted provider and its callers agree on.

export const modelName = "gpt-4.1-mini";
export const providerKey = "sk-scripted-0123456789";
export const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
/** That usage at the model's list prices of $0.40 and $1.60 a million. */
export const dollarsPerCall = 0.00056;

/** A quick answer is sent at once, in this many pieces if it is streamed. */
export const quickPieces = Array.from({ length: 20 }, (_, index) => `word${index} `);

/** A held stream waits until all of them are open, and then runs at a model's pace. */
export const held = { prefix: "hold-", streams: 200, events: 200, everyMs: 20, waitMs: 30_000 };

/** Milliseconds on the system's monotonic clock, which all processes share. */
export const clock = (): number => Number(process.hrtime.bigint()) / 1e6;
