// The lesson page's script: the element, and the Rust that runs the page around it.

import { startPage } from "#bindings";
import "./element.js";
import { load } from "./wasm.js";

const parsed = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", resolve, { once: true });
});

// If the wasm cannot start, each board on the page says why.
Promise.all([load(), parsed]).then(() => startPage(), () => undefined);
