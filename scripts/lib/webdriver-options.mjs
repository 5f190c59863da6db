// Prints the browser options for wasm-bindgen-test.

import { launchOptions } from "./chromium.mjs";

const { executablePath: binary, args } = launchOptions;
console.log(JSON.stringify({ "goog:chromeOptions": { binary, args } }));
