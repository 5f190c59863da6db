// Writes the npm package to pkg/. The quick build's has only what runs.

import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { manifest } from "./manifest.mjs";
import { writeNotices } from "./notices.mjs";
import { QUICK_BUILD, isRelease, root } from "./project.mjs";
import { bindingsOf, compile } from "./wasm.mjs";

const pkg = join(isRelease ? root : QUICK_BUILD, "pkg");
rmSync(pkg, { recursive: true, force: true });
mkdirSync(pkg);

const wasmFor = isRelease ? compile : () => bindingsOf("quick");
const [element, render] = [wasmFor("element"), wasmFor("render")];
await bundle("solver.ts", join(pkg, "index.js"), "esm", wasmFor("js-api"), { external: ["./render.js"] });
await bundle("render.ts", join(pkg, "render.js"), "esm", render);
await bundle("element.ts", join(pkg, "element.js"), "esm", element);
await bundle("element.ts", join(pkg, "knight-probability.js"), "iife", element);
await bundle("command/main.ts", join(pkg, "command.js"), "esm", render, {
  platform: "node",
  external: ["@resvg/resvg-js"],
  banner: { js: "#!/usr/bin/env node" },
});
chmodSync(join(pkg, "command.js"), 0o755);
mkdirSync(join(pkg, "fonts"));

for (const [from, to] of /** @type {const} */ ([
  ["node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf", "fonts/DejaVuSans.ttf"],
  ["node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf", "fonts/DejaVuSans-Bold.ttf"],
  ["node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf", "fonts/DejaVuSansMono.ttf"],
  ["node_modules/dejavu-fonts-ttf/LICENSE", "fonts/LICENSE"],
  ["docs/javascript.md", "README.md"],
  ["LICENSE-MIT", "LICENSE-MIT"],
  ["LICENSE-APACHE", "LICENSE-APACHE"],
])) {
  copyFileSync(join(root, from), join(pkg, to));
}

/**
 * @param {string} name
 * @param {unknown} value
 */
const writeJson = (name, value) => writeFileSync(join(pkg, name), `${JSON.stringify(value, null, 2)}\n`);

writeJson("custom-elements.json", manifest());
if (isRelease) {
  writeDeclarations(pkg);
  await writeNotices(pkg, "package");
}

// The root's manifest describes the package as a git install has it, one folder up from here.
const published = JSON.parse(readFileSync(join(root, "package.json"), "utf8").replaceAll("./pkg/", "./"));
for (const field of ["private", "files", "scripts", "devDependencies"]) published[field] = undefined;
published.sideEffects = published.sideEffects.filter((/** @type {string} */ path) => !path.startsWith("./js/"));
writeJson("package.json", published);
