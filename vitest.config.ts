import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shared = { setupFiles: ["test/support/setup.ts"], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The tests mostly wait for child processes, so one more than the cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...shared,
          name: "main",
          include: ["test/**/*.test.ts"],
          exclude: ["test/real/**", "test/fixtures/**"],
        },
      },
      { test: { ...shared, name: "runners", include: ["test/real/**/*.test.ts"], testTimeout: 600_000 } },
    ],
  },
});
