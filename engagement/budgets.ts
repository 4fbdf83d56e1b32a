import type { WorldName } from "../worlds/worlds.js";

export const budgetTiers = ["easy", "medium", "hard"] as const;
export type BudgetTier = (typeof budgetTiers)[number];

/** Mean dollars a conversation. Provisional: no bot has been costed on a paid model. */
export const budgets: Record<WorldName, Record<BudgetTier, number>> = {
  retail: { easy: 0.32, medium: 0.082, hard: 0.032 },
};

export type Budget = { budget: number; budget_tier: BudgetTier | null };

export function resolveBudget(world: WorldName, given: number | BudgetTier): Budget {
  return typeof given === "number"
    ? { budget: given, budget_tier: null }
    : { budget: budgets[world][given], budget_tier: given };
}
