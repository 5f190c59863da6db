// Node 20 cannot import TypeScript by itself.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

/** @param {string | URL} path A file that imports nothing. */
export function importTypeScript(path) {
  const { code } = transformSync(readFileSync(path, "utf8"), { loader: "ts" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
