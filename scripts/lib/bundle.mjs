// Builds one of the crate's wasm features, and bundles it into a script.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import * as esbuild from "esbuild";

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
  const features = ["bulk-memory", "nontrapping-float-to-int", "simd"].map((name) => `--enable-${name}`);
  // Little inlining, and related functions side by side, give gzip more to find.
  const passes = ["--one-caller-inline-max-function-size=20", "-Oz", "-Oz", "--reorder-functions-by-name"];
  run("wasm-opt", ...passes, "--strip-producers", ...features, bindings.wasm, "-o", bindings.wasm);
  return bindings;
}

/**
 * Zopfli writes gzip that is 6% smaller, but too slowly for a debug build.
 * @param {Uint8Array} bytes
 * @returns {Promise<Uint8Array>}
 */
async function compress(bytes) {
  return process.env.TRUNK_PROFILE === "debug" ? gzipSync(bytes) : zopfli.gzipAsync(bytes, { numiterations: 5 });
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
      build.onLoad({ filter: /./, namespace: "packed" }, async () => ({
        contents: await compress(readFileSync(wasm)),
        loader: "base64",
      }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const sheet = await esbuild.build({ entryPoints: [path], bundle: true, minify: true, write: false });
        return { contents: sheet.outputFiles[0]?.text, loader: "text" };
      });
    },
  };
}

/**
 * @param {string} entry A file in js/.
 * @param {string} outfile
 * @param {"iife" | "esm"} format
 * @param {Bindings} [bindings]
 */
export async function bundle(entry, outfile, format, bindings) {
  await esbuild.build({
    entryPoints: [join(root, "js", entry)],
    outfile,
    format,
    bundle: true,
    minify: true,
    target: "es2022",
    banner: { js: "/*! knight-probability, MIT OR Apache-2.0 */" },
    // Only the glue's fetching loader mentions import.meta, and that is shaken out.
    logOverride: { "empty-import-meta": "silent" },
    plugins: bindings ? [inlined(bindings)] : [],
  });
}
