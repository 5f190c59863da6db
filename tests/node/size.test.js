import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const BUDGET = 175_000;

test(`the embed script is at most ${BUDGET} bytes gzipped`, (t) => {
  const { length } = gzipSync(readFileSync(new URL("../../dist/knight-probability.js", import.meta.url)));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= BUDGET, `${length} bytes`);
});
