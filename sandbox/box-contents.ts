import { createRequire } from "node:module";
import { dirname } from "node:path";
import { bundleProgram } from "./bundle.js";

export function bundleDesk(): Promise<string> {
  return compactBundle(new URL("../docker/desk", import.meta.url));
}

export function bundleRelay(): Promise<string> {
  return compactBundle(new URL("../docker/relay", import.meta.url));
}

/** Boxes get Botyard's own copy of the `openai` package, which has no dependencies. */
export function openaiFolder(): string {
  return dirname(createRequire(import.meta.url).resolve("openai"));
}

// Minified, a bundle is the same from source as from `dist/`, so both use one image.
export async function compactBundle(entry: URL): Promise<string> {
  const { transform } = await import("esbuild");
  const options = { minifyWhitespace: true, minifySyntax: true, target: "node20" };
  return (await transform(await bundleProgram(entry), options)).code;
}
