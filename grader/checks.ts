import type { Case, Check } from "../domain/case.js";
import { spellFigure } from "../domain/figure.js";
import { applyCall, type Domain, type Records } from "../domain/operation.js";
import { canonicalJson } from "../domain/rows.js";
import { mentionsOf } from "./mentions.js";

const mostRowsShown = 6;

/** `problem` is there only if the check failed. */
export type CheckResult = { kind: Check["kind"]; passed: boolean; problem?: string };

/** What a conversation left behind. */
export type Aftermath = { records: Records; replies: readonly string[] };

function differences(expected: Records, actual: Records): string[] {
  const found: string[] = [];
  for (const table of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const [wanted = {}, got = {}] = [expected[table], actual[table]];
    for (const id of new Set([...Object.keys(wanted), ...Object.keys(got)])) {
      const [want, have] = [JSON.stringify(wanted[id]), JSON.stringify(got[id])];
      if (want === have || canonicalJson(wanted[id]) === canonicalJson(got[id])) continue;
      if (have === undefined) found.push(`${table} lacks ${want}`);
      else if (want === undefined) found.push(`${table} should not have ${have}`);
      else found.push(`${table} has ${have} in place of ${want}`);
    }
  }
  return found;
}

function recordsProblem(
  domain: Domain,
  kase: Case,
  check: Check & { kind: "records" },
  actual: Records,
): string | undefined {
  const expected = check.gold.reduce(
    (records, call) => applyCall(domain, records, call, kase.today).records,
    kase.records,
  );
  return differences(expected, actual).slice(0, mostRowsShown).join("; ") || undefined;
}

function toldProblem(check: Check & { kind: "told" }, text: string): string | undefined {
  const owed = `${spellFigure(check.value)} ("${check.label}")`;
  const places = mentionsOf(check.value, text).map((mention) => mention.index);
  if (places.length === 0) return `the customer was not told ${owed}`;
  const last = places.reduce((a, b) => Math.max(a, b));
  const foil = check.foils.find((other) =>
    mentionsOf(other, text).some((mention) => mention.certain && mention.index > last),
  );
  return foil && `the customer was told ${spellFigure(foil)} after ${owed}`;
}

export function applyChecks(domain: Domain, kase: Case, after: Aftermath): CheckResult[] {
  // With no checks, "all of them hold" would give full marks for anything.
  if (kase.expect.length === 0) throw new Error(`${kase.id} has no checks.`);
  return kase.expect.map((check) => {
    const problem =
      check.kind === "records"
        ? recordsProblem(domain, kase, check, after.records)
        : toldProblem(check, after.replies.join("\n"));
    return { kind: check.kind, passed: problem === undefined, ...(problem && { problem }) };
  });
}
