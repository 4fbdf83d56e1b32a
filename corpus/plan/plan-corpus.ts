import { planCarriers } from "./carriers.js";
import { addCues } from "./cues.js";
import { addDecoysToCarriers, planDistractors } from "./distractors.js";
import { blankOutline, type Outline, type PlanInput } from "./outline.js";
import { addSuperseded } from "./superseded.js";

function checkShare(lever: string, share: number, most: number): void {
  if (share >= 0 && share <= most) return;
  throw new RangeError(`The lever ${lever} must be from 0 to ${most}, and is ${share}.`);
}

/** Decides which document says what, and when. */
export function planCorpus(input: PlanInput): Outline[] {
  checkShare("superseded", input.levers.superseded, 1);
  checkShare("distractors", input.levers.distractors, 0.9);
  const carriers = planCarriers(input);
  // With every fact held, the cues still need a home.
  if (carriers.length === 0) carriers.push(blankOutline(input, "cues", null));
  addCues(input, carriers);
  addDecoysToCarriers(input, carriers);
  const outlines = [...carriers, ...planDistractors(input, carriers.length)];
  addSuperseded(input, outlines);
  return outlines;
}
