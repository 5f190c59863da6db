// Writes the npm package to pkg/.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bindingsOf, bundle, compile, root, run } from "./bundle.mjs";
import { manifest, membersOf } from "./manifest.mjs";

const pkg = join(root, "pkg");
rmSync(pkg, { recursive: true, force: true });
mkdirSync(pkg);

await bundle("solver.ts", join(pkg, "index.js"), "esm", compile("js-api"));
await bundle("element.ts", join(pkg, "element.js"), "esm", bindingsOf("element"));

run("npx", "tsc", "--project", "js", "--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", "target/types");
for (const [from, to] of /** @type {const} */ ([
  ["target/types/js/solver.d.ts", "index.d.ts"],
  ["target/types/js/settings.d.ts", "settings.d.ts"],
  ["dist/knight-probability.js", "knight-probability.js"],
  ["docs/javascript.md", "README.md"],
  ["LICENSE-MIT", "LICENSE-MIT"],
  ["LICENSE-APACHE", "LICENSE-APACHE"],
])) {
  copyFileSync(join(root, from), join(pkg, to));
}

const accessors = membersOf("js/settings.ts", "Settings").flatMap(({ name, description }) => [
  `    /** ${description} */`,
  `    get ${name}(): Settings["${name}"];`,
  `    set ${name}(value: Settings["${name}"] | string | null | undefined);`,
]);
const elementTypes = readFileSync(join(root, "target/types/js/element.d.ts"), "utf8");
writeFileSync(join(pkg, "element.d.ts"), elementTypes.replace("type Accessors = Settings;", ["interface Accessors {", ...accessors, "}"].join("\n")));

const crate = readFileSync(join(root, "Cargo.toml"), "utf8");
/** @param {string} name */
const field = (name) => new RegExp(`^${name} = "(.*)"`, "m").exec(crate)?.[1];

/**
 * @param {string} name
 * @param {unknown} value
 */
const writeJson = (name, value) => writeFileSync(join(pkg, name), `${JSON.stringify(value, null, 2)}\n`);

writeJson("custom-elements.json", manifest());
writeJson("package.json", {
  name: field("name"),
  version: field("version"),
  description: field("description"),
  license: field("license"),
  type: "module",
  main: "./index.js",
  types: "./index.d.ts",
  exports: {
    ".": { types: "./index.d.ts", default: "./index.js" },
    "./element": { types: "./element.d.ts", default: "./element.js" },
    "./knight-probability.js": "./knight-probability.js",
    "./custom-elements.json": "./custom-elements.json",
    "./package.json": "./package.json",
  },
  customElements: "custom-elements.json",
  sideEffects: ["./element.js", "./knight-probability.js"],
  engines: { node: ">=18" },
});
