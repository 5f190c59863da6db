// Trunk's build hook: writes the files of dist/ that need no wasm, while Cargo compiles.

import { copyFileSync, statSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { buildKind, isRelease, root, run, stagingFolder } from "./project.mjs";

/** @param {string} path */
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// A first build waits longest for Cargo, so Cargo gets the cores first.
if (buildKind === "development") setPriority(constants.priority.PRIORITY_LOW);
if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) run("npm", "ci", "--ignore-scripts");
const { bundle } = await import("./bundle.mjs");
const { writeNotices } = await import("./notices.mjs");
const { buildRuntimes } = await import("./runtimes.mjs");

const staging = stagingFolder();
for (const page of ["embed.html", "practice.html"]) copyFileSync(join(root, "js", page), join(staging, page));
await Promise.all([
  bundle("practice/editor.ts", join(staging, "editor.js"), "iife"),
  bundle("practice/element.ts", join(staging, "knight-practice.js"), "iife"),
  buildRuntimes(join(staging, "runtimes")),
  isRelease && writeNotices(staging, "site"),
]);
