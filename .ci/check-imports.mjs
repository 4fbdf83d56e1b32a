// Runs dependency-cruiser, and fails if it saw nothing: under a TypeScript that it does not
// support, it checks no modules and passes.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const folders = JSON.parse(readFileSync("tsconfig.json", "utf8")).include;
const { stdout, stderr } = spawnSync(
  "node_modules/.bin/depcruise",
  ["--output-type", "json", ...folders],
  {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  },
);
if (!stdout) throw new Error(`dependency-cruiser printed nothing: ${stderr}`);

const { modules, summary } = JSON.parse(stdout);
const unseen = folders.filter(
  (folder) => !modules.some(({ source }) => source.startsWith(`${folder}/`)),
);
for (const folder of unseen) console.error(`dependency-cruiser saw no modules in ${folder}/`);
for (const { rule, from, to } of summary.violations)
  console.error(`${rule.name}: ${from} -> ${to}`);
console.log(`Checked the imports of ${summary.totalCruised} modules.`);
process.exitCode = unseen.length + summary.violations.length > 0 ? 1 : 0;
