// Builds one of the crate's wasm features, and bundles it into a script.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { compress } from "lzma1";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {{ glue: string, wasm: string }} Bindings The paths of wasm-bindgen's two outputs. */

/**
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  execFileSync(command, args, { cwd: root, stdio: "inherit" });
}

/**
 * @param {string} feature
 * @returns {Bindings}
 */
export function bindingsOf(feature) {
  const folder = join(root, "target/bindings", feature);
  return { glue: join(folder, "bindings.js"), wasm: join(folder, "bindings_bg.wasm") };
}

/**
 * @param {string} feature
 * @returns {Bindings}
 */
export function compile(feature) {
  
  const triple = "wasm32-unknown-unknown";
  run("cargo", "build", "--release", "--lib", "--target", triple, "--features", feature);
  const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", triple, "release/knight_probability.wasm");
  const bindings = bindingsOf(feature);
  run("wasm-bindgen", built, "--target=web", "--out-name=bindings", "--out-dir", join(bindings.glue, ".."));
  const enabled = ["bulk-memory", "nontrapping-float-to-int", "simd"].map((name) => `--enable-${name}`);
  // Little inlining, and related functions side by side, give the packer more to find.
  const passes = ["--one-caller-inline-max-function-size=20", "-Oz", "-Oz", "--reorder-functions-by-name"];
  run("wasm-opt", ...passes, "--strip-producers", ...enabled, bindings.wasm, "-o", bindings.wasm);
  return bindings;
}

/**
 * @param {Bindings} bindings
 * @returns {esbuild.Plugin}
 */
function inlined({ glue, wasm }) {
  return {
    name: "inlined",
    setup(build) {
      build.onResolve({ filter: /^#bindings$/ }, () => ({ path: glue }));
      build.onResolve({ filter: /^#packed-wasm$/ }, () => ({ path: wasm, namespace: "packed" }));
      build.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents: compress(readFileSync(wasm), 5), loader: "base64" }));
    },
  };
}

/** The element's styles. Each view's come after the frame's, and before those for other media. */
async function elementStyles() {
  const views = readdirSync(join(root, "src/views")).sort().map((view) => `src/views/${view}/style.css`);
  const files = ["styles/element/index.css", ...views.filter((file) => existsSync(join(root, file))), "styles/element/media.css"];
  const contents = files.map((file) => `@import "./${file}";`).join("");
  const sheet = await esbuild.build({ stdin: { contents, loader: "css", resolveDir: root }, bundle: true, minify: true, write: false });
  return sheet.outputFiles[0]?.text;
}

/** The `script` group of each catalogue, by language. */
function scriptMessages() {
  const files = readdirSync(join(root, "locales")).filter((file) => file.endsWith(".json"));
  const groupOf = (/** @type {string} */ file) => JSON.parse(readFileSync(join(root, "locales", file), "utf8")).script;
  return JSON.stringify(Object.fromEntries(files.map((file) => [basename(file, ".json"), groupOf(file)])));
}

/** @type {esbuild.Plugin} */
const gathered = {
  name: "gathered",
  setup(build) {
    build.onResolve({ filter: /^#(element-styles|script-messages)$/ }, ({ path }) => ({ path, namespace: "gathered" }));
    build.onLoad({ filter: /styles/, namespace: "gathered" }, async () => ({ contents: await elementStyles(), loader: "text" }));
    build.onLoad({ filter: /messages/, namespace: "gathered" }, () => ({ contents: scriptMessages(), loader: "json" }));
  },
};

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
    minify: true,
    // Older than what can run the element, so that an old browser gets as far as saying why not.
    target: "es2020",
    banner: { js: "/*! knight-probability, MIT OR Apache-2.0 */" },
    // Only the glue's fetching loader mentions import.meta, and that is shaken out.
    logOverride: { "empty-import-meta": "silent" },
    plugins: bindings ? [gathered, inlined(bindings)] : [gathered],
    ...more,
  });
}
