import type { Template } from "../../domain/setting.js";

/** The words that go around statements in one medium, and tell a reader what to make of them. */
export type Voice = {
  /** Who gives decisions and verdicts. */
  decider: "manager" | "supervisor";
  /** About `{topic}`. */
  questions: readonly Template[];
  /** From here to `closings`: around statements that hold for this business. */
  answers: readonly Template[];
  /** Goes on from an answer to what was not asked. */
  additions: readonly Template[];
  reminders: readonly Template[];
  decisions: readonly Template[];
  closings: readonly Template[];
  /** The reader knows a proposal and its verdict by these, so they have no gaps. */
  proposals: readonly string[];
  approvals: readonly string[];
  refusals: readonly string[];
  /** Before and after statements about `{scope}`. */
  elsewhere: readonly Template[];
  notHere: readonly Template[];
  /** Answers that send the asker to `{client}`. */
  referrals: readonly Template[];
};
