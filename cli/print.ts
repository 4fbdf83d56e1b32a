import type { JsonOption } from "./options.js";

export function print(options: JsonOption, data: object, text: string): void {
  process.stdout.write(`${options.json ? JSON.stringify(data, null, 2) : text}\n`);
}

export function note(line: string): void {
  process.stderr.write(`${line}\n`);
}
