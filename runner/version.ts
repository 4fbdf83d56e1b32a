import { createRequire } from "node:module";

export const { version } = createRequire(import.meta.url)("botyard/package.json") as {
  version: string;
};
