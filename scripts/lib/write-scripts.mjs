// Trunk's post-build hook: turns its module and wasm into the classic scripts in dist/.

import { copyFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "./bundle.mjs";
import { buildKind, isRelease, stagingFolder } from "./project.mjs";
import { writeChineseLesson } from "./translate-lesson.mjs";
import { bindingsOf, compile, optimise } from "./wasm.mjs";

const staging = stagingFolder();

const page = bindingsOf(buildKind === "quick" ? "quick" : "page");
mkdirSync(dirname(page.glue), { recursive: true });
renameSync(join(staging, "knight-probability.js"), page.glue);
renameSync(join(staging, "knight-probability_bg.wasm"), page.wasm);
renameSync(join(staging, "knight-probability.d.ts"), page.glue.replace(/js$/, "d.ts"));
rmSync(join(staging, "knight-probability_bg.wasm.d.ts"), { force: true });
if (isRelease) optimise(page.wasm, "size");

const [full, lite] = [join(staging, "knight-probability.js"), join(staging, "knight-probability.lite.js")];
// In a release each script has its own, smaller wasm. Otherwise they share the page's.
await Promise.all([
  bundle("page.ts", join(staging, "page.js"), "iife", page),
  bundle("practice/box.ts", join(staging, "practice.js"), "iife", isRelease ? compile("practice") : page),
  bundle("element.ts", full, "iife", isRelease ? compile("element") : page),
]);
if (isRelease) await bundle("element.ts", lite, "iife", compile("lite"));
else copyFileSync(full, lite);
writeChineseLesson(staging);
