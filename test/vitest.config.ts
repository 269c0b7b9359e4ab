import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// For `npm test`. Vitest's defaults find the same files, so `vitest run PATH` needs no flag.
export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    include: ["{shared,server,client,infra,test}/**/*.test.{ts,tsx}"],
    // Loading the engine and the server afresh for each file would take longer than the tests.
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
