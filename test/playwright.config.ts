import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumFlags, findQuickestChromium } from "../infra/programs.js";

// A page lives for seconds, too short for its optimised code or these further processes to pay.
const SHORT_LIVED = [
  "--js-flags=--no-turbofan --min-semi-space-size=16",
  "--disable-gpu",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

// Each test has a server to itself, from the built bin, so that it is free to kill it.
export default defineConfig({
  testDir: "e2e",
  testMatch: "*.e2e.ts",
  outputDir: "test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  fullyParallel: true,
  // The extra ones keep the cores busy while a test waits for a reconnection.
  workers: Math.min(availableParallelism() + 2, 6),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    browserName: "chromium",
    launchOptions: {
      executablePath: findQuickestChromium(),
      args: [...chromiumFlags, ...SHORT_LIVED],
    },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
  },
});
