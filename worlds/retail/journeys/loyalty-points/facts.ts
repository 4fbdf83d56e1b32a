import {
  amount,
  floor,
  monthWindow,
  percent,
  rule,
  steps,
  wait,
} from "../../../../domain/fact-kinds.js";

function pointRate(tier: string, values: readonly number[]) {
  return amount({
    topic: `the redemption rate of loyalty points for ${tier} members`,
    values,
    wordings: [
      `For ${tier} members, every 100 loyalty points redeemed have a base value of {}.`,
      `Loyalty points in the ${tier} tier are redeemed at a base rate of {} per 100.`,
      `Before any bonus, we give {} of store credit for each 100 points that a ${tier} customer redeems.`,
    ],
  });
}

export const facts = {
  pointsBasic: pointRate("basic", steps(50, 95, 5)),
  pointsSilver: pointRate("silver", steps(100, 145, 5)),
  pointsGold: pointRate("gold", steps(150, 195, 5)),
  pointsHold: wait({
    topic: "the holding period before new loyalty points can be redeemed",
    values: steps(5, 35, 5),
    wordings: [
      "A batch of loyalty points is on hold, and cannot be redeemed, until it is {} old.",
      "We hold new loyalty points back from redemption, and release a batch once it was earned {} ago.",
      "Leave a batch of points out of a redemption as still on hold unless the time since it was earned is {}.",
    ],
  }),
  pointsLife: monthWindow({
    topic: "the lifetime of loyalty points before they expire",
    values: steps(9, 24, 3),
    wordings: [
      "Loyalty points can be redeemed only if their batch was earned {} ago, and have expired after that.",
      "A batch of loyalty points has expired, and cannot be spent, unless it is {} old.",
      "Leave a batch of points out of a redemption as expired, except when the time since it was earned is {}.",
    ],
  }),
  pointsBonusFloor: floor({
    topic: "the base value at which a loyalty points redemption earns a bonus",
    values: steps(2000, 4250, 250),
    wordings: [
      "A points redemption earns the bonus only if its base value is {}.",
      "We add a bonus when the loyalty points being redeemed are worth {} at the base rate, and not otherwise.",
      "To qualify for the bonus, redeemed loyalty points must come to {} before it is added.",
    ],
  }),
  pointsBonusShare: percent({
    topic: "the percentage of the bonus on a large loyalty points redemption",
    values: steps(5, 25, 2),
    wordings: [
      "The bonus on a points redemption that qualifies is {} of its whole base value, added on top.",
      "When redeemed loyalty points earn the bonus, the store credit is their base value plus {} of it.",
      "For a qualifying redemption of points, take {} of the full base value and add that as the bonus.",
    ],
  }),
  pointsSpendable: rule({
    topic: "asking to redeem more loyalty points than can be spent",
    wordings: [
      "Spendable points are the sum of the batches that are neither on hold nor expired; decline a redemption as insufficient-points if there are none, or fewer than were asked for.",
      "We never redeem part of what was asked for: if the point batches that are off hold and unexpired add up to less than that, or to nothing, decline as insufficient-points.",
      "A points redemption gets an insufficient-points decline when the total of unexpired batches that are off hold is zero or falls short of the number requested.",
    ],
  }),
  pointsCredit: rule({
    topic: "how many loyalty points a redemption takes, and what it pays",
    wordings: [
      "Redeem the number of points that the customer names, or every spendable point if they want all, for store credit at their tier's base rate plus any bonus.",
      "A redemption spends as many points as were asked for, where all means all that are spendable, and pays their base value for the customer's tier, with any bonus, as store credit.",
      "Store credit for points is the tier's base value of the points redeemed and any bonus; a customer who asks for all of them redeems just the spendable ones, and any other redeems the number given.",
    ],
  }),
};
