import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { sweep } from "../shared/src/testing/sweep.ts";
import { builtWorkers } from "./built-workers.ts";

/** Only ends a test that hangs, so no test needs a limit of its own, even on a busy machine. */
const PATIENCE_MS = Math.min(sweep(240_000), 2 ** 31 - 1);

/** Most tests run for moments and make much garbage. These flags have V8 collect and optimise less often. */
const SHORT_LIVED = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  "--interrupt-budget=1000000",
];

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  plugins: [builtWorkers()],
  test: {
    include: ["{shared,server,client,infra,test}/**/*.test.{ts,tsx}"],
    setupFiles: ["test/vitest.setup.ts"],
    execArgv: SHORT_LIVED,
    // Loading the engine and the server afresh for each file would take longer than the tests.
    isolate: false,
    // The extra one keeps the cores busy while a test waits for a failover or a timer.
    maxWorkers: availableParallelism() + 1,
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
  },
});
