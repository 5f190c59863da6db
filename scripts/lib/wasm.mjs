// Compiles the crate to wasm with Cargo, wasm-bindgen and wasm-opt.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { root, run } from "./project.mjs";

/** @typedef {{ glue: string, wasm: string, isLite: boolean }} Bindings The paths of wasm-bindgen's two outputs. */

/** A release's. Trunk compiles one more: `development`, or `quick`, which has every feature. */
const BUILDS = /** @type {const} */ ({
  page: { aim: "size", features: "page" },
  element: { aim: "size", features: "element,full" },
  practice: { aim: "size", features: "practice" },
  lite: { aim: "size", features: "element" },
  render: { aim: "size", features: "render,full" },
  "js-api": { aim: "speed", features: "js-api" },
});
const TARGET = "wasm32-unknown-unknown";
const WASM_FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];

/**
 * @param {keyof typeof BUILDS | "development" | "quick"} build
 * @returns {Bindings}
 */
export function bindingsOf(build) {
  const folder = join(root, "target/bindings", build);
  return { glue: join(folder, "bindings.js"), wasm: join(folder, "bindings_bg.wasm"), isLite: build === "lite" };
}

/**
 * Runs wasm-opt on the module, in place.
 * @param {string} wasm
 * @param {"size" | "speed"} aim
 */
function optimise(wasm, aim) {
  // Similar functions compress better side by side than merged.
  const forSize = ["--skip-pass=merge-similar-functions", "-Oz", "--gufa", "-Oz", "--reorder-functions-by-name"];
  const passes = aim === "size" ? forSize : ["-O3"];
  // Rust puts the stack first, so nothing is stored near address 0, which lets constants fold into loads.
  const memory = ["--low-memory-unused", "--zero-filled-memory"];
  execFileSync("wasm-opt", [...memory, ...passes, ...WASM_FEATURES, wasm, "-o", wasm], { stdio: "inherit" });
}

/** A hash of all that decides what a build gives. */
function inputsHash() {
  const inside = (/** @type {string} */ folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`);
  const paths = ["Cargo.toml", "Cargo.lock", "build.rs", "scripts/lib/wasm.mjs", ...["src", "locales"].flatMap(inside)];
  const files = paths.filter((path) => statSync(join(root, path)).isFile()).sort();
  const versions = ["rustc", "wasm-opt"].map((tool) => execFileSync(tool, ["--version"], { encoding: "utf8" }));
  const flags = Object.entries(process.env).filter(([name]) => /RUSTFLAGS$|^CARGO_PROFILE_/.test(name));
  const contents = files.map((path) => [path, readFileSync(join(root, path), "latin1")]);
  return createHash("sha256")
    .update(JSON.stringify([versions, flags.sort(), contents]))
    .digest("hex");
}

/**
 * Cargo keeps one library for all sets of features, so each build would make the others stale. This keeps each
 * one's result until its inputs change.
 * @param {keyof typeof BUILDS} build
 * @returns {Bindings}
 */
export function compile(build) {
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const kept = join(target, "optimised", build);
  const stamp = join(kept, inputsHash());
  const bindings = bindingsOf(build);
  if (!existsSync(stamp)) {
    const { aim, features } = BUILDS[build];
    // Only the cdylib, since Cargo leaves out link-time optimisation when it also writes an rlib.
    const options = ["--lib", "--crate-type=cdylib", `--target=${TARGET}`, "--release"];
    // A profile of its own would compile the macros again.
    if (aim === "speed") options.push("--config=profile.release.opt-level=3");
    run("cargo", "rustc", ...options, "--no-default-features", `--features=${features}`);
    rmSync(kept, { recursive: true, force: true });
    const built = join(target, TARGET, "release/knight_probability.wasm");
    run("wasm-bindgen", built, "--target=web", "--out-name=bindings", "--out-dir", kept);
    optimise(join(kept, basename(bindings.wasm)), aim);
    writeFileSync(stamp, "");
  }
  cpSync(kept, dirname(bindings.glue), { recursive: true, filter: (path) => path !== stamp });
  return bindings;
}
