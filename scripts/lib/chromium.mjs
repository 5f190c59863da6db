// How the tests, benchmarks and scripts start Chromium.

import { onPath } from "./on-path.mjs";

export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
