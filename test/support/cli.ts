import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packageRoot } from "../../sandbox/package-root.js";

const inherited = Object.fromEntries(
  // A developer's real keys must never reach a test.
  Object.entries(process.env).filter(([name]) => !/_API_KEY$|_BASE_URL$/.test(name)),
);

/** A folder for one test, with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "botyard-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Starts the built command. Without `input`, its standard input is left open. */
export function start(cwd, words, { env = {}, input } = {}) {
  const child = spawn(process.execPath, [join(packageRoot, "dist/cli/main.js"), ...words], {
    cwd,
    env: { ...inherited, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  if (input !== undefined) child.stdin.end(input);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  async function said(text) {
    while (!output.stderr.includes(text)) {
      const event = await Promise.race([once(child.stderr, "data"), ended]);
      if (!Array.isArray(event))
        throw new Error(`It ended without saying "${text}": ${output.stderr}`);
    }
  }
  return { child, ended, said };
}

export const botyard = (cwd, words, options) => start(cwd, words, options).ended;

export function trialsOf({ stdout, stderr }) {
  if (stdout === "") throw new Error(stderr);
  return JSON.parse(stdout).trials;
}

export function storedLines(run, trial, name) {
  const text = readFileSync(join(run, "trials", trial.id, `${name}.jsonl`), "utf8");
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Opens a build in `cwd/run`, and gives a shell in its box. */
export async function openBuild(cwd, words, options) {
  const open = start(cwd, ["open", ...words, "--out", "run", "--json"], options);
  await open.said("The build is open");
  const sh = (script, input) => botyard(cwd, ["exec", "run", "--", "sh", "-c", script], { input });
  return { ...open, sh };
}

/** The text of every file below a folder. */
export function storedText(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8")).join("\n");
}
