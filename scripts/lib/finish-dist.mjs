// Trunk's post-build hook: turns its module and wasm into the classic scripts in dist/.

import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { execSync } from "node:child_process";
import { dirname, join } from "node:path";

// A plain `trunk serve` has not been through the scripts that install these.
if (!existsSync("node_modules/esbuild")) execSync("npm ci --ignore-scripts", { stdio: "inherit" });
const { bindingsOf, bundle, compile, root } = await import("./bundle.mjs");
const { writeNotices } = await import("./notices.mjs");
const { buildRuntimes } = await import("./runtimes.mjs");
const { shrink } = await import("./shrink.mjs");
const { writeChineseLesson } = await import("./translate-lesson.mjs");

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("This is a trunk hook. Run scripts/build.");

writeChineseLesson(staging);

const page = bindingsOf("page");
mkdirSync(dirname(page.glue), { recursive: true });
renameSync(join(staging, "knight-probability.js"), page.glue);
renameSync(join(staging, "knight-probability_bg.wasm"), page.wasm);
renameSync(join(staging, "knight-probability.d.ts"), page.glue.replace(/js$/, "d.ts"));
rmSync(join(staging, "knight-probability_bg.wasm.d.ts"), { force: true });
const isRelease = process.env.TRUNK_PROFILE === "release";
if (isRelease) shrink(page, "size");
await bundle("page.ts", join(staging, "page.js"), "iife", page);
await bundle("practice/editor.ts", join(staging, "editor.js"), "iife");
await buildRuntimes(join(staging, "runtimes"));
await writeNotices(staging, "site");

// The embed has a build of its own, free of the page's code. A debug build spares the wait.
await bundle("element.ts", join(staging, "knight-probability.js"), "iife", isRelease ? compile("element") : page);
await bundle("element.ts", join(staging, "knight-probability.lite.js"), "iife", isRelease ? compile("lite") : page);
copyFileSync(join(root, "js/embed.html"), join(staging, "embed.html"));
