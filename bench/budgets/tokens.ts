/** `call` is a bot's message that calls tools, and `result` is what one of them returned. */
export type Said = { kind: "customer" | "reply" | "call" | "result"; text: string };
export type Bill = { calls: number; input: number; output: number };

const framingTokens = 4;

// Ids and figures take more tokens than prose and schemas do.
export function tokensOf(text: string, bytesEach = 4): number {
  return Math.ceil(Buffer.byteLength(text) / bytesEach);
}

export const isSpoken = ({ kind }: Said): boolean => kind === "customer" || kind === "reply";
const sizeOf = (said: Said): number => tokensOf(said.text, isSpoken(said) ? 4 : 3);

export function lengthOf(history: readonly Said[]): number {
  return history.reduce((sum, said) => sum + sizeOf(said) + framingTokens, 0);
}

/** One model call for each message of these kinds, which is sent the prompt and all before it. */
export function billOf(
  history: readonly Said[],
  promptTokens: number,
  kinds: readonly Said["kind"][],
): Bill {
  const bill = { calls: 0, input: 0, output: 0 };
  for (const [index, said] of history.entries()) {
    if (!kinds.includes(said.kind)) continue;
    bill.calls++;
    bill.input += promptTokens + lengthOf(history.slice(0, index));
    bill.output += sizeOf(said);
  }
  return bill;
}
