import { randomBytes } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../domain/input-error.js";
import { prettyJson } from "../domain/pretty-json.js";
import type { Tree } from "../sandbox/tree.js";
import { writeTree } from "../sandbox/tree-files.js";
import { bySeat, total } from "./ledger.js";
import { makeNewFolder } from "./new-folder.js";
import type { RunResult, TrialResult } from "./result.js";
import { version } from "./version.js";

export function defaultRunFolder(): string {
  const time = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return join("runs", `${time}-${randomBytes(2).toString("hex")}`);
}

/** What one trial stores. */
export class TrialFolder {
  constructor(readonly path: string) {}

  async saveJson(name: string, value: unknown): Promise<void> {
    await mkdir(this.path, { recursive: true });
    await writeFile(join(this.path, `${name}.json`), prettyJson(value));
  }

  async saveLines(name: string, values: readonly unknown[]): Promise<void> {
    await mkdir(this.path, { recursive: true });
    const lines = values.map((value) => `${JSON.stringify(value)}\n`);
    await writeFile(join(this.path, `${name}.jsonl`), lines);
  }

  async saveTree(name: string, tree: Tree): Promise<void> {
    await mkdir(join(this.path, name), { recursive: true });
    await writeTree(tree, join(this.path, name));
  }
}

const saveDelayMs = 1000;

export class RunFolder {
  #due: NodeJS.Timeout | undefined;

  private constructor(readonly path: string) {}

  /** Of two runs that are given the same folder at once, only one gets it. */
  static async claim(path: string): Promise<RunFolder> {
    await makeNewFolder(path);
    try {
      mkdirSync(join(path, "trials"));
    } catch (error) {
      throw new InputError(`--out: ${path} cannot be used: ${(error as Error).message}`);
    }
    const folder = new RunFolder(path);
    folder.saveResults([]);
    return folder;
  }

  trial(id: string): TrialFolder {
    return new TrialFolder(join(this.path, "trials", id));
  }

  /** For the bill, which changes with every model call. */
  saveSoon(trials: TrialResult[]): void {
    const save = async () => this.saveResults(trials);
    // A failure is reported by the save at the trial's end, and must not stop a paid build.
    this.#due ??= setTimeout(() => save().catch(() => {}), saveDelayMs);
  }

  /** Synchronous and by renaming, so that `run.json` is whole whenever the run is stopped. */
  saveResults(trials: TrialResult[]): RunResult {
    clearTimeout(this.#due);
    this.#due = undefined;
    const seats = bySeat((seat) => total(trials.map(({ spend }) => spend[seat])));
    const spend = { ...seats, total: total(Object.values(seats)) };
    const stored = { format: 1, version, spend, trials } as const;
    const draft = join(this.path, "run.json.new");
    writeFileSync(draft, prettyJson(stored));
    renameSync(draft, join(this.path, "run.json"));
    return { ...stored, folder: this.path };
  }
}
