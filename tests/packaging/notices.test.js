import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clang, noticesOf, pyodide, textsIn } from "../../scripts/lib/notices.mjs";
import { root, scratch } from "../scripts/machine.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const [site, pkg] = ["dist", "pkg"].map((folder) => read(`${folder}/THIRD-PARTY-NOTICES.txt`));
const lists = (notices, start) => notices.includes(`\n${start} `);
const installed = (name) => `${name} ${JSON.parse(read(`node_modules/${name}/package.json`)).version}`;
const locked = (name) => `${name} ${new RegExp(`name = "${name}"\nversion = "(.*)"`).exec(read("Cargo.lock"))[1]}`;

for (const [folder, notices] of Object.entries({ dist: site, pkg })) {
  test(`${folder}/ names the crates in the wasm, and none that only builds or tests it`, () => {
    for (const name of ["kurbo", "weezl", "serde", "wasm-bindgen"]) assert.ok(lists(notices, locked(name)), name);
    assert.match(notices, /^Rust standard library 1\.\d+/m);
    for (const name of ["knight-probability", "syn", "proptest", "wasm-bindgen-test", "esbuild", "react"])
      assert.ok(!lists(notices, name), name);
  });

  test(`${folder}/ has a text for each component, each text once, and the project's own licences`, () => {
    const [front, ...rest] = notices.split(/^={80}\n\[\d+\] .*\n={80}$/m);
    const components = front
      .split("\n\n")[1]
      .split("\n")
      .filter((line) => !line.startsWith(" "));
    for (const line of components) assert.match(line, /\)( \[\d+\])+$/);
    assert.deepEqual(
      [...new Set(front.match(/\[\d+\]/g))],
      rest.map((_, index) => `[${index + 1}]`),
    );
    assert.equal(new Set(rest.map((text) => text.trim())).size, rest.length);
    assert.ok(!notices.includes(root));
    for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) assert.equal(read(`${folder}/${file}`), read(file));
  });
}

test("the editor and the runtimes are named for the site alone, and the fonts for the package alone", () => {
  for (const name of ["@codemirror/view", "style-mod", "@lezer/java", "@lezer/lr", "acorn", "sucrase"]) {
    assert.ok(lists(site, installed(name)) && !lists(pkg, name), name);
    assert.ok(
      site.replace(/\s+/g, " ").includes(read(`node_modules/${name}/LICENSE`).trim().replace(/\s+/g, " ")),
      name,
    );
  }
  assert.ok(lists(pkg, installed("dejavu-fonts-ttf")) && !lists(site, "dejavu-fonts-ttf"));
});

test("Pyodide comes with the place of its source, and with CPython and what that carries", () => {
  assert.match(site, /^Pyodide (\S+) \(MPL-2\.0\).*\n {2}Its source is at https:\S+\/\1$/m);
  for (const words of [
    /^CPython 3\.\d+/m,
    /Mozilla Public License Version 2\.0/,
    /PYTHON SOFTWARE FOUNDATION LICENSE/,
    /Stefan Krah/,
  ])
    assert.match(site, words);
  assert.throws(() => pyodide("node_modules/pyodide", "1.0.0"), /Check it against 1\.0\.0/);
});

test("Clang comes with LLVM's terms and its C library's, for the site alone", () => {
  assert.ok(lists(site, installed("@yowasp/clang")) && !lists(pkg, "@yowasp/clang"));
  for (const words of [/^LLVM, Clang.*LLVM-exception/m, /^wasi-libc /m, /Nuxi/, /Henry Spencer/])
    assert.match(site, words);
  assert.throws(() => clang("1.0.0"), /Check it against 1\.0\.0/);
});

test("a component without a licence text stops the build, unless Apache's may be chosen", (t) => {
  const folder = scratch(t);
  const noticesFor = (licence) =>
    noticesOf([{ name: "bare", version: "1.0.0", licence, texts: textsIn(folder, licence) }]);
  writeFileSync(join(folder, "NOTICE"), "A notice.");
  for (const licence of ["MIT", "MIT OR Apache-2.0 OR Zlib AND ISC"])
    assert.throws(() => noticesFor(licence), /bare 1\.0\.0 has no licence text/);
  assert.match(noticesFor("MIT/Apache-2.0"), /Apache License.*A notice\./s);
  writeFileSync(join(folder, "LICENSE"), "\n");
  assert.throws(() => noticesFor("MIT"), /no licence text/);
});
