export type FaultKind = "missing" | "never-listened" | "crashed" | "timed-out" | "bad-reply";

/** Something that the bot did wrong. It costs the conversation, and never stops the run. */
export class BotFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}
