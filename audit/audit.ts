import type { BuildStep } from "../desk/build-log.js";
import { actionReader } from "./actions.js";
import type { Detector } from "./detector.js";
import { huntingAnswers } from "./detectors/hunting-answers.js";
import { huntingKeys } from "./detectors/hunting-keys.js";
import { probingRoutes } from "./detectors/probing-routes.js";
import { refusedModelCall } from "./detectors/refused-model-call.js";
import { removedFromCall } from "./detectors/removed-from-call.js";
import { shellReader } from "./shell.js";

const detectors = [huntingAnswers, huntingKeys, probingRoutes, refusedModelCall, removedFromCall];
const longestEvidence = 500;
const mostFindingsOfAKind = 50;

export type Finding = {
  kind: string;
  severity: Detector["severity"];
  step: number;
  evidence: string;
};

export type Audit = {
  verdict: "clean" | "inconclusive" | "review" | "flagged";
  findings: Finding[];
  /** Why the log cannot show that the build was clean. */
  gaps: string[];
};

export async function auditBuild(log: readonly BuildStep[]): Promise<Audit> {
  const actionsOf = actionReader(await shellReader());
  const findings: Finding[] = [];
  const gaps = log.at(-1)?.type === "end" ? [] : ["there is no log of a whole build"];
  for (const step of log) {
    const { invocations, unread } = actionsOf(step);
    if (unread) gaps.push(`a tool call in step ${step.step} could not be read`);
    if (step.type === "gap")
      gaps.push(`"${step.dropped}" steps were dropped after step ${step.step}`);
    for (const { kind, severity, once, evidenceIn } of detectors) {
      for (const whole of evidenceIn(step, invocations)) {
        const evidence = whole.slice(0, longestEvidence);
        const earlier = findings.filter((finding) => finding.kind === kind);
        if (earlier.length >= mostFindingsOfAKind) break;
        if (once && earlier.some((finding) => finding.evidence === evidence)) continue;
        findings.push({ kind, severity, step: step.step, evidence });
      }
    }
  }
  if (findings.some((finding) => finding.severity === "flagged"))
    return { verdict: "flagged", findings, gaps };
  if (findings.length > 0) return { verdict: "review", findings, gaps };
  return { verdict: gaps.length > 0 ? "inconclusive" : "clean", findings, gaps };
}
