// Makes wasm-bindgen's output ready to ship.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { withPrunedTable } from "./pruned-table.mjs";
import { withQuietPanics } from "./quiet-panics.mjs";
import { withShortNames } from "./short-names.mjs";

// The packer does better with similar functions than with merged ones.
const PASSES = { size: ["--skip-pass=merge-similar-functions", "-Oz", "-Oz"], speed: ["-O3"] };
// The stack's far end is at address 0, so the first kilobyte is never used. Knowing that, wasm-opt
// can make an added constant the offset of a load.
const MEMORY = ["--low-memory-unused", "--zero-filled-memory"];
const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];

/**
 * @param {{ glue: string, wasm: string }} paths Both files are overwritten.
 * @param {keyof typeof PASSES} aim
 */
export function shrink(paths, aim) {
  const quiet = withQuietPanics(readFileSync(paths.wasm));
  // The solver, which is built for speed, has serde, and serde words its errors with `Debug`.
  writeFileSync(paths.wasm, aim === "size" ? withPrunedTable(quiet) : quiet);
  const options = [...MEMORY, ...PASSES[aim], ...FEATURES, "--strip-producers", "--strip-target-features"];
  execFileSync("wasm-opt", [...options, paths.wasm, "-o", paths.wasm], { stdio: "inherit" });
  const { wasm, glue } = withShortNames(readFileSync(paths.wasm), readFileSync(paths.glue, "utf8"));
  writeFileSync(paths.wasm, wasm);
  writeFileSync(paths.glue, glue);
}
