import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";
import { isRelease } from "./tests/support/build.js";

/** Only a release has a lite script of its own, and the examples are built from dist/ and pkg/. */
const OF_A_RELEASE = ["lite.spec.js", "examples.spec.js", "sites.spec.js"];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.js",
  testIgnore: isRelease ? [] : OF_A_RELEASE,
  // These repeat something a thousand times, or wait on this machine's compilers.
  grepInvert: isRelease ? undefined : /@slow/,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { ...launchOptions, executablePath: process.env.HEADLESS_SHELL || launchOptions.executablePath },
    actionTimeout: 15_000,
    viewport: { width: 1280, height: 900 },
  },
});
