import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { table } from "../report/plain-text.js";
import { packageRoot } from "../sandbox/package-root.js";
import { watchMemory } from "./memory.js";

// Times `npm start` and `botyard --help`. A container's processes are the engine's, so their
// memory is left out.

const limits = { startSeconds: 20, startMegabytes: 500, helpSeconds: 0.3 };
const sampleMs = 200;

type Measure = { seconds: number; megabytes: number; output: string };

async function measure(program: string, words: string[]): Promise<Measure> {
  const started = performance.now();
  const child = spawn(program, words, { cwd: packageRoot, stdio: ["ignore", "pipe", "ignore"] });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const peakMemory = watchMemory(child.pid ?? -1, sampleMs);
  const [code] = await once(child, "close");
  const seconds = (performance.now() - started) / 1000;
  const megabytes = await peakMemory();
  if (code !== 0) throw new Error(`${program} ${words.join(" ")} exited with ${code}`);
  return { seconds, megabytes, output };
}

async function repeated(
  times: number,
  once: (index: number) => Promise<Measure>,
): Promise<Measure[]> {
  const measures: Measure[] = [];
  while (measures.length < times) measures.push(await once(measures.length));
  return measures;
}

function row(name: string, values: number[], limit: number, unit: string): string[] {
  const sorted = values.toSorted((a, b) => a - b);
  const [median = 0, worst = 0] = [sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  if (worst >= limit) process.exitCode = 1;
  const shown = [median, worst, limit].map(
    (value) => `${value.toFixed(unit === "s" ? 2 : 0)} ${unit}`,
  );
  return [name, ...shown, worst < limit ? "ok" : "OVER"];
}

const scratch = mkdtempSync(join(tmpdir(), "botyard-bench-"));
try {
  const starts = await repeated(3, (index) =>
    measure("npm", ["start", "--silent", "--", "--json", "--out", join(scratch, String(index))]),
  );
  const helps = await repeated(10, () => measure(process.execPath, ["dist/cli/main.js", "--help"]));
  const { sandbox } = JSON.parse(starts[0]?.output ?? "").trials[0] as { sandbox: string };
  const rows = [
    row(
      `npm start (${sandbox}), time`,
      starts.map(({ seconds }) => seconds),
      limits.startSeconds,
      "s",
    ),
    row(
      `npm start (${sandbox}), memory`,
      starts.map(({ megabytes }) => megabytes),
      limits.startMegabytes,
      "MB",
    ),
    row(
      "botyard --help",
      helps.map(({ seconds }) => seconds),
      limits.helpSeconds,
      "s",
    ),
  ];
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores\n`);
  console.log(table([["", "median", "worst", "limit", ""], ...rows], [1, 2, 3]));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
