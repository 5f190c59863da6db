// Trunk's post-build hook: turns its module and wasm into the classic scripts in dist/.

import { copyFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "./bundle.mjs";
import { buildKind, isRelease, stagingFolder } from "./project.mjs";
import { writeChineseLesson } from "./translate-lesson.mjs";
import { bindingsOf, compile } from "./wasm.mjs";

const staging = stagingFolder();

const shared = bindingsOf(buildKind === "development" ? "development" : "quick");
mkdirSync(dirname(shared.glue), { recursive: true });
renameSync(join(staging, "knight-probability.js"), shared.glue);
renameSync(join(staging, "knight-probability_bg.wasm"), shared.wasm);
renameSync(join(staging, "knight-probability.d.ts"), shared.glue.replace(/js$/, "d.ts"));
rmSync(join(staging, "knight-probability_bg.wasm.d.ts"), { force: true });

// In a release each script has its own, smaller wasm, since trunk's gets no link-time optimisation.
const wasmFor = isRelease ? compile : () => shared;
const [full, lite] = [join(staging, "knight-probability.js"), join(staging, "knight-probability.lite.js")];
await Promise.all([
  bundle("page.ts", join(staging, "page.js"), "iife", wasmFor("page")),
  bundle("practice/box.ts", join(staging, "practice.js"), "iife", wasmFor("practice")),
  bundle("element.ts", full, "iife", wasmFor("element")),
]);
if (isRelease) await bundle("element.ts", lite, "iife", compile("lite"));
else copyFileSync(full, lite);
writeChineseLesson(staging);
