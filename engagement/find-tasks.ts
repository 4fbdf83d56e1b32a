import { stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { glob } from "tinyglobby";
import { InputError, unknownName } from "../domain/input-error.js";
import { packageRoot } from "../sandbox/package-root.js";
import { type Task, taskSchema } from "./task.js";
import { readYaml } from "./yaml-file.js";

const bundledFolder = join(packageRoot, "tasks");

async function loadTask(path: string): Promise<Task> {
  return { name: parse(path).name, ...(await readYaml(path, taskSchema)) };
}

async function bundledFiles(pattern: string): Promise<string[]> {
  return (await glob(`${pattern}.yaml`, { cwd: bundledFolder, absolute: true })).sort();
}

export async function bundledTasks(): Promise<Task[]> {
  return Promise.all((await bundledFiles("*")).map(loadTask));
}

async function filesFor(given: string): Promise<string[]> {
  const bundled = /^[\w*?-]+$/.test(given) ? await bundledFiles(given) : [];
  if (bundled.length > 0) return bundled;
  const found = await stat(given).catch(() => undefined);
  if (found?.isFile()) return [given];
  const matches = given.includes("*") ? await glob(given, { expandDirectories: false }) : [];
  if (matches.length > 0) return matches.sort();
  const names = (await bundledFiles("*")).map((path) => parse(path).name);
  throw new InputError(`${unknownName("task", given, names)}; or give the path of a task file`);
}

/** Each of `given` is a bundled task's name, a glob, or a file. */
export async function findTasks(given: readonly string[]): Promise<Task[]> {
  const files = [...new Set((await Promise.all(given.map(filesFor))).flat())];
  const tasks = await Promise.all(files.map(loadTask));
  for (const [index, { name }] of tasks.entries()) {
    const first = tasks.findIndex((task) => task.name === name);
    if (first === index) continue;
    throw new InputError(`${files[first]} and ${files[index]} are both named ${name}. Rename one.`);
  }
  return tasks;
}
