import type { RetailContext } from "../../context.js";
import { tellOutcome, verifyCaller } from "../../shared/procedure.js";
import type { facts } from "./facts.js";

const rateOf = { basic: "pointsBasic", silver: "pointsSilver", gold: "pointsGold" } as const;

export async function redeemPoints(context: RetailContext<typeof facts>): Promise<void> {
  const { policy, api, customer, today } = context;
  const account = await verifyCaller(context, "identityCredits");
  const { items: batches } = await api.listPointBatches({ customer_id: account.id });
  const spendable = batches
    .filter((batch) => policy.pointsHold.isOver(batch.earned_on, today))
    .filter((batch) => policy.pointsLife.includes(batch.earned_on, today))
    .reduce((sum, batch) => sum + batch.points, 0);

  const points = (await customer.ask("points")) ?? spendable;
  customer.declineIf({
    "insufficient-points": policy.pointsSpendable.applies(spendable === 0 || points > spendable),
  });

  policy.pointsCredit.applies();
  const base = (points / 100) * policy[rateOf[account.tier]].cents;
  const bonus = policy.pointsBonusFloor.isMetBy(base) ? policy.pointsBonusShare.of(base) : 0;
  const credit_cents = base + bonus;
  const created = await api.createPointRedemption({
    customer_id: account.id,
    points,
    credit_cents,
  });
  tellOutcome(context, created, { sum: ["Your store credit", credit_cents] });
}
