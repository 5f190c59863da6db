// Builds one of the crate's wasm features, and bundles it into a script.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { compress } from "lzma1";
import { withQuietPanics } from "./quiet-panics.mjs";
import { withShortImports } from "./short-imports.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {{ glue: string, wasm: string, isLite: boolean }} Bindings The paths of wasm-bindgen's two outputs. */

// Little inlining, and related functions side by side, give the packer more to find.
const FOR_SIZE = ["--one-caller-inline-max-function-size=20", "-Oz", "-Oz", "--reorder-functions-by-name"];

const BUILDS = {
  element: { profile: "release", features: "element,default", passes: FOR_SIZE },
  lite: { profile: "release", features: "element", passes: FOR_SIZE },
  render: { profile: "release", features: "render,default", passes: FOR_SIZE },
  "js-api": { profile: "solver", features: "js-api", passes: ["-O3"] },
};

/** The views of the lite script, whose styles are all that it needs. */
const LITE_VIEWS = ["forward", "backward", "asking", "shared"];

/**
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  execFileSync(command, args, { cwd: root, stdio: "inherit" });
}

/**
 * @param {keyof typeof BUILDS | "page"} build
 * @returns {Bindings}
 */
export function bindingsOf(build) {
  const folder = join(root, "target/bindings", build);
  return { glue: join(folder, "bindings.js"), wasm: join(folder, "bindings_bg.wasm"), isLite: build === "lite" };
}

/**
 * @param {keyof typeof BUILDS} build
 * @returns {Bindings}
 */
export function compile(build) {
  const { profile, features, passes } = BUILDS[build];
  const triple = "wasm32-unknown-unknown";
  run("cargo", "build", "--profile", profile, "--lib", "--target", triple, "--no-default-features", "--features", features);
  const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", triple, profile, "knight_probability.wasm");
  const bindings = bindingsOf(build);
  run("wasm-bindgen", built, "--target=web", "--out-name=bindings", "--out-dir", join(bindings.glue, ".."));
  const enabled = ["bulk-memory", "nontrapping-float-to-int", "simd"].map((name) => `--enable-${name}`);
  writeFileSync(bindings.wasm, withQuietPanics(readFileSync(bindings.wasm)));
  run("wasm-opt", ...passes, "--strip-producers", ...enabled, bindings.wasm, "-o", bindings.wasm);
  const { wasm, glue } = withShortImports(readFileSync(bindings.wasm), readFileSync(bindings.glue, "utf8"));
  writeFileSync(bindings.wasm, wasm);
  writeFileSync(bindings.glue, glue);
  return bindings;
}

/**
 * @param {Bindings} bindings
 * @returns {esbuild.Plugin}
 */
function inlined({ glue, wasm, isLite }) {
  return {
    name: "inlined",
    setup(build) {
      build.onResolve({ filter: /^#bindings$/ }, () => ({ path: glue }));
      build.onResolve({ filter: /^#exports$/ }, () => ({ path: join(root, "js/element", isLite ? "no-exports.ts" : "exports.ts") }));
      build.onResolve({ filter: /^#packed-wasm$/ }, () => ({ path: wasm, namespace: "packed" }));
      build.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents: compress(readFileSync(wasm), 5), loader: "base64" }));
    },
  };
}

/**
 * The element's styles. Each view's come after the frame's, and before those for other media.
 * @param {boolean} isLite
 */
async function elementStyles(isLite) {
  const views = (isLite ? LITE_VIEWS : readdirSync(join(root, "src/views"))).slice().sort().map((view) => `src/views/${view}/style.css`);
  const files = ["styles/element/index.css", ...views.filter((file) => existsSync(join(root, file))), "styles/element/media.css"];
  const contents = files.map((file) => `@import "./${file}";`).join("");
  const sheet = await esbuild.build({ stdin: { contents, loader: "css", resolveDir: root }, bundle: true, minify: true, write: false });
  return sheet.outputFiles[0]?.text;
}

/**
 * A module with the `script` group of each catalogue, by language.
 * @param {boolean} isLite
 */
function scriptMessages(isLite) {
  const languages = readdirSync(join(root, "locales")).filter((file) => file.endsWith(".json")).map((file) => basename(file, ".json"));
  const groups = (isLite ? ["en"] : languages).map((language) => [language, JSON.parse(readFileSync(join(root, "locales", `${language}.json`), "utf8")).script]);
  return `export default ${JSON.stringify(Object.fromEntries(groups))}; export const languages = ${JSON.stringify(languages)};`;
}

/**
 * @param {boolean} isLite
 * @returns {esbuild.Plugin}
 */
function gathered(isLite) {
  return {
    name: "gathered",
    setup(build) {
      build.onResolve({ filter: /^#(element-styles|script-messages)$/ }, ({ path }) => ({ path, namespace: "gathered" }));
      build.onLoad({ filter: /styles/, namespace: "gathered" }, async () => ({ contents: await elementStyles(isLite), loader: "text" }));
      build.onLoad({ filter: /messages/, namespace: "gathered" }, () => ({ contents: scriptMessages(isLite) }));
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
    minify: true,
    // Older than what can run the element, so that an old browser gets as far as saying why not.
    target: "es2020",
    banner: { js: "/*! knight-probability, MIT OR Apache-2.0 */" },
    // Only the glue's fetching loader mentions import.meta, and that is shaken out.
    logOverride: { "empty-import-meta": "silent" },
    plugins: bindings ? [gathered(bindings.isLite), inlined(bindings)] : [gathered(false)],
    ...more,
  });
}
