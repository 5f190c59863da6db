// Bundles a TypeScript entry point, with its wasm, styles and messages, into one script.

import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { compress } from "lzma1";
import { isRelease, root } from "./project.mjs";
import { boxMarkup } from "./translate-lesson.mjs";

/** @typedef {import("./wasm.mjs").Bindings} Bindings */

/** The element's styles. Each view's come after the frame's, and before those for other media. */
async function elementStyles() {
  const views = readdirSync(join(root, "src/views")).map((view) => `src/views/${view}/style.css`);
  const ofViews = views.filter((file) => existsSync(join(root, file))).sort();
  return stylesOf(["styles/element/index.css", ...ofViews, "styles/element/media.css"]);
}

/** Those of the box outside the lesson, which has them already. */
const BOX_STYLES = [
  "style.css",
  ...["drawers", "practice", "editor", "stepper", "frame"].map((name) => `styles/page/${name}.css`),
];

/** @param {string[]} files */
async function stylesOf(files) {
  const contents = files.map((file) => `@import "./${file}";`).join("");
  const stdin = { contents, loader: /** @type {const} */ ("css"), resolveDir: root };
  // The oldest browsers that run the element cannot read nested rules.
  const supported = { nesting: false };
  const { outputFiles } = await esbuild.build({ stdin, supported, bundle: true, minify: true, write: false });
  return outputFiles[0]?.text;
}

/**
 * A module with the `script` group of each catalogue, by language.
 * @param {boolean} isLite
 */
function scriptMessages(isLite) {
  const files = readdirSync(join(root, "locales")).filter((file) => file.endsWith(".json"));
  const languages = files.map((file) => basename(file, ".json"));
  const groupOf = (/** @type {string} */ language) =>
    JSON.parse(readFileSync(join(root, "locales", `${language}.json`), "utf8")).script;
  const groups = Object.fromEntries((isLite ? ["en"] : languages).map((language) => [language, groupOf(language)]));
  return `export default ${JSON.stringify(groups)}; export const languages = ${JSON.stringify(languages)};`;
}

/**
 * Compressing takes seconds, and several scripts hold the same wasm.
 * @type {Record<string, Uint8Array>}
 */
const compressed = {};

/** @param {string} path */
function packedWasm(path) {
  return isRelease ? (compressed[path] ??= compress(readFileSync(path), 5)) : readFileSync(path);
}

/**
 * A module whose default export gives the wasm's bytes. They are inlined, as file:// allows no fetch.
 * @param {string} path
 */
function inlinedWasm(path) {
  const opening = 'import { fromBase64 } from "./js/base64.ts"; import base64 from "#packed-wasm";';
  if (!isRelease) return `${opening} export default () => fromBase64(base64);`;
  // The package's own entry point would bring its encoder too, which is 10 kB gzipped.
  return `${opening}
    import { Decoder } from "./node_modules/lzma1/lib/decoder.js";
    import { InputBuffer, OutputBuffer } from "./node_modules/lzma1/lib/streams.js";
    export default () => {
      const output = new OutputBuffer(${statSync(path).size});
      new Decoder().decompress(new InputBuffer(fromBase64(base64)), output);
      return output.toArray();
    };`;
}

/**
 * The size of each piece of the C++ compiler in a site, by name.
 * @param {string} site
 */
function compilerPieces(site) {
  const pieces = readdirSync(join(site, "runtimes")).filter((name) => name.startsWith("cpp-"));
  return Object.fromEntries(pieces.map((name) => [name, statSync(join(site, "runtimes", name)).size]));
}

/**
 * Supplies the modules that js/modules.d.ts declares.
 * @param {string} outfile
 * @param {Bindings} [bindings]
 * @returns {esbuild.Plugin}
 */
function generatedModules(outfile, bindings) {
  const isLite = bindings?.isLite ?? false;
  /** @type {Record<string, () => Promise<esbuild.OnLoadResult>>} */
  const modules = {
    "#box-markup": async () => ({ contents: JSON.stringify(boxMarkup()), loader: "json" }),
    "#box-styles": async () => ({ contents: await stylesOf(BOX_STYLES), loader: "text" }),
    "#compiler-pieces": async () => ({ contents: JSON.stringify(compilerPieces(dirname(outfile))), loader: "json" }),
    "#element-styles": async () => ({ contents: await elementStyles(), loader: "text" }),
    "#packed-wasm": async () => ({ contents: bindings && packedWasm(bindings.wasm), loader: "base64" }),
    "#script-messages": async () => ({ contents: scriptMessages(isLite) }),
    "#wasm-bytes": async () => ({ contents: bindings && inlinedWasm(bindings.wasm), resolveDir: root }),
  };
  const exports = join(root, "js/element", isLite ? "no-exports.ts" : "exports.ts");
  return {
    name: "generated-modules",
    setup(build) {
      build.onResolve({ filter: /^#bindings$/ }, () => ({ path: bindings?.glue }));
      build.onResolve({ filter: /^#exports$/ }, () => ({ path: exports }));
      build.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "generated" }));
      build.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => modules[path]?.());
    },
  };
}

/**
 * @param {string} entry A file in js/.
 * @param {string} outfile
 * @param {"iife" | "esm"} format
 * @param {Bindings} [bindings]
 * @param {esbuild.BuildOptions} [more]
 */
export async function bundle(entry, outfile, format, bindings, more = {}) {
  await esbuild.build({
    entryPoints: [join(root, "js", entry)],
    outfile,
    format,
    bundle: true,
    minify: isRelease,
    // Older than what can run the element, so that an old browser gets as far as saying why not.
    target: "es2020",
    banner: { js: "/*! knight-probability, MIT OR Apache-2.0 */" },
    // Only the glue's fetching loader mentions import.meta, and that is shaken out.
    logOverride: { "empty-import-meta": "silent" },
    plugins: [generatedModules(outfile, bindings)],
    ...more,
  });
}
