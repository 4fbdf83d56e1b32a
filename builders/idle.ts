import type { Builder } from "../desk/builder.js";

/** Submits what it was given. */
export const idle: Builder = {
  name: "idle",
  bundled: true,
  async build(bench) {
    await bench.run(["desk", "submit"]);
  },
};
