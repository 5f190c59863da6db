import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

for (const [name, budget] of [
  ["knight-probability.js", 235_000],
  ["knight-probability.lite.js", 170_000],
]) {
  test(`${name} is at most ${budget} bytes gzipped`, (t) => {
    const { length } = gzipSync(read(`dist/${name}`));
    t.diagnostic(`${length} bytes`);
    assert.ok(length <= budget, `${length} bytes`);
  });
}

test("a site that offers Java and JavaScript needs at most 1 MB gzipped", (t) => {
  const box = ["knight-practice.js", "practice.js", "editor.js", "practice.html"];
  const sizes = [...box, "runtimes/java.js", "runtimes/javascript.js"].map(
    (name) => gzipSync(read(`dist/${name}`)).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 1e6, `${total} bytes`);
});

for (const build of ["element", "page", "practice"]) {
  test(`the ${build}'s wasm names no folder of the machine that built it`, () => {
    const wasm = read(`target/bindings/${build}/bindings_bg.wasm`).toString("latin1");
    assert.match(wasm, /src\/[\w/]+\.rs/);
    for (const folder of [".cargo/registry", fileURLToPath(new URL("../..", import.meta.url))])
      assert.ok(!wasm.includes(folder), folder);
  });
}
