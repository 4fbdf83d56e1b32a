import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Node 20 cannot parse `await using`.
  oxc: { target: "node20" },
  test: {
    include: ["test/**/*.test.ts"],
    // On two cores the default is one, and the slow tests spend much of their time waiting.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Generous on purpose: these only stop a hang. Speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 900_000,
  },
});
