import { createRequire } from "node:module";
import { dirname } from "node:path";
import { bundleProgram } from "./bundle.js";

export function bundleDesk(): Promise<string> {
  return bundleProgram(new URL("../docker/desk", import.meta.url));
}

export function bundleRelay(): Promise<string> {
  return bundleProgram(new URL("../docker/relay", import.meta.url));
}

/** Boxes get Botyard's own copy of the `openai` package, which has no dependencies. */
export function openaiFolder(): string {
  return dirname(createRequire(import.meta.url).resolve("openai"));
}
