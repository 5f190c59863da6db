import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";
import { isRelease } from "./tests/support/build.js";

/** Only a release has a lite script of its own, and the examples are built from dist/ and pkg/. */
const OF_A_RELEASE = ["lite.spec.js", "examples.spec.js", "sites.spec.js"];
/** These try what the others test under every load, size and host. */
const SWEEPS = ["flashing", "stress", "lesson-fit", "manual", "host-*"].map((name) => `${name}.spec.js`);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.js",
  testIgnore: isRelease ? [] : [...OF_A_RELEASE, ...SWEEPS],
  // These audit a whole page, repeat something many times, or wait on a compiler or a time limit.
  grepInvert: isRelease ? undefined : /@slow/,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: process.env.HEADLESS_SHELL || launchOptions.executablePath,
      // A test's page is gone before optimised wasm would repay the time that it takes to compile.
      args: [...launchOptions.args, "--js-flags=--wasm-tiering-budget=50000000"],
    },
    actionTimeout: 15_000,
    viewport: { width: 1280, height: 900 },
  },
});
