import { choice } from "../../../domain/fact-kinds.js";

const options = {
  none: "none of our customers",
  gold: "gold members only",
  both: "silver and gold members",
};

/** Which loyalty tiers are spared a fee. Procedures read it with `isSpared`. */
export function tierWaiver(words: { topic: string; wordings: readonly string[] }) {
  return choice({ ...words, options });
}
