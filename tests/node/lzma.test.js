import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { compress } from "lzma1";

const { code } = transformSync(readFileSync(new URL("../../js/lzma.ts", import.meta.url), "utf8"), { loader: "ts" });
const { unpackLzma } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

test("what a library packs is unpacked to the byte", () => {
  let seed = 688;
  const noise = (length, kinds) => Uint8Array.from({ length }, () => (seed = (seed * 48271) % 2147483647) % kinds);
  const text = new Uint8Array(readFileSync(new URL("../../Cargo.lock", import.meta.url)));
  for (const bytes of [noise(1, 256), noise(5000, 1), noise(20_000, 3), noise(20_000, 256), text]) {
    assert.deepEqual(unpackLzma(compress(bytes, 5)), bytes);
  }
});
