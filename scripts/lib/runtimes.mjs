// Builds dist/runtimes/: for each language, a classic script that carries its worker's source.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { buildKind, root } from "./project.mjs";
import { packClang, packedClang } from "./pack-clang.mjs";
import { packPyodide } from "./pack-pyodide.mjs";
import { readPiece, writeScript } from "./pieces.mjs";

const LANGUAGES = ["java", "javascript", "typescript", "python", "cpp"];

/** @type {Record<string, () => Promise<import("./pieces.mjs").Packed>>} */
const PACKERS = { python: packPyodide, cpp: packClang };

/** @type {esbuild.Plugin} */
const lockInfo = {
  name: "lock-info",
  setup(build) {
    build.onResolve({ filter: /^#pyodide-lock-info$/ }, ({ path }) => ({ path, namespace: "lock-info" }));
    build.onLoad({ filter: /./, namespace: "lock-info" }, () => {
      const { info } = JSON.parse(readFileSync(join(root, "node_modules/pyodide/pyodide-lock.json"), "utf8"));
      return { contents: JSON.stringify(info), loader: "json" };
    });
  },
};

/**
 * @param {string} language
 * @returns {Promise<string>}
 */
async function workerSource(language) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, "js/practice/worker/entries", `${language}.ts`)],
    format: "iife",
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    loader: { ".py": "text", ".h": "text" },
    // Pyodide and Clang reach for these only under Node.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///runtime/"' },
    plugins: [lockInfo],
  });
  // Pyodide's default address for packages is never used, and a reader of dist/ should not have to wonder.
  return outputFiles.map(({ text }) => text.replace(/https:\/\/[\w.]+\/pyodide\//g, "file:///pyodide/")).join("");
}

/**
 * What the page has once it has downloaded a language's runtime.
 * @param {string} language
 * @returns {Promise<import("../../js/practice/sandbox/download.js").RuntimeFiles>}
 */
export async function runtimeFiles(language) {
  const { folder = "", assets = {} } = (await PACKERS[language]?.()) ?? {};
  const read = (/** @type {string} */ piece) => readPiece(join(folder, piece));
  const pieces = Object.entries(assets).map(([file, names]) => [file, names.map(read)]);
  return { worker: await workerSource(language), assets: Object.fromEntries(pieces) };
}

/** @param {string} folder */
export async function buildRuntimes(folder) {
  mkdirSync(folder, { recursive: true });
  for (const language of LANGUAGES) {
    // Packing the compiler takes a while, so scripts/serve has it only if another build has done that.
    if (language === "cpp" && buildKind === "development" && !packedClang()) continue;
    const packed = await PACKERS[language]?.();
    const assets = packed?.assets ?? {};
    for (const piece of Object.values(assets).flat())
      copyFileSync(join(packed?.folder ?? "", piece), join(folder, piece));
    writeScript(join(folder, `${language}.js`), { worker: await workerSource(language), assets });
  }
}
