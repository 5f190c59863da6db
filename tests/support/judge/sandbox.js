// js/practice/sandbox.ts, with the two modules that need a browser replaced by those of this folder.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (name) => new URL(name, import.meta.url);

const inNode = {
  name: "in-node",
  setup({ onResolve }) {
    onResolve({ filter: /\/frame\.js$/ }, () => ({ path: here("frame.js").href, external: true }));
    onResolve({ filter: /\/pool\.js$/ }, () => ({ path: fileURLToPath(here("pool.js")) }));
    onResolve({ filter: /\/runtimes\.mjs$/ }, ({ path }) => ({ path: here(path).href, external: true }));
  },
};

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "../../../js/practice/sandbox.ts"; export { limitCalls } from "./pool.js";',
    resolveDir: fileURLToPath(here(".")),
  },
  bundle: true,
  format: "esm",
  write: false,
  banner: { js: "const reportError = (error) => { throw error; };" },
  plugins: [inNode],
});
// The name keeps the whole source out of each line of a stack.
const source = `${outputFiles[0].text}\n//# sourceURL=sandbox.js`;

export const { limitCalls, startSandbox } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
