// No module under js/ may import itself through other modules, and only the page may import js/practice.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import ts from "typescript";

const folder = fileURLToPath(new URL("../../js", import.meta.url));
const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));

/** Maps each source file to the files that it imports at run time. */
function importGraph() {
  const { metafile } = buildSync({
    absWorkingDir: folder,
    entryPoints: files.filter((file) => !file.endsWith(".d.ts")),
    bundle: true,
    format: "esm",
    packages: "external",
    external: ["#*", "*.json", "*.py", "*.h"],
    outdir: "unused",
    write: false,
    metafile: true,
  });
  return new Map(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [
      file,
      imports.filter(({ external }) => !external).map(({ path }) => path),
    ]),
  );
}

/** A depth-first search. Each cycle is written as "a → b → a". */
function findCycles(graph) {
  const cycles = [];
  const visited = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of graph.get(file)) visit(imported, [...path, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test("the search finds a cycle, and only the files in it", () => {
  const graph = new Map(Object.entries({ a: ["b", "d"], b: ["c"], c: ["b", "d"], d: [] }));
  assert.deepEqual(findCycles(graph), ["b → c → b"]);
});

test("js/ has no import cycle", () => {
  const graph = importGraph();
  assert.ok(graph.get("practice/box.ts").includes("practice/sandbox.ts"), "imports are followed");
  assert.deepEqual(findCycles(graph), []);
});

/** What a file imports, even for its types alone. */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(folder, file), "utf8"));
  return importedFiles.map(({ fileName }) => join(dirname(file), fileName));
}

test("the element and the package import nothing of js/practice, nor the page that does", () => {
  const isDebugger = (file) => /^(practice\/|page(\.[jt]s)?$)/.test(file);
  const importers = files.filter((file) => !file.startsWith("practice/") && importsOf(file).some(isDebugger));
  assert.deepEqual(importers, ["page.ts"]);
});
