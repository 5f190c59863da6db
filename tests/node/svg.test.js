import assert from "node:assert/strict";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import init, { renderSvg } from "../support/package.js";

await init();

/** The share of the image that an independent renderer paints as water. */
function waterIn(svg) {
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  let wet = 0;
  for (let at = 0; at < pixels.length; at += 4) wet += pixels[at + 2] - pixels[at] > 60;
  return wet / (pixels.length / 4);
}

test("a frame carries its answer, legend and caption", () => {
  const svg = renderSvg({ n: 3, k: 2, step: 1 });
  for (const words of [">0.25000<", ">0.06250<", "2 of 8 paths stay", "Move 1: the one wet square"])
    assert.ok(svg.includes(words), words);
  assert.ok(!renderSvg({ n: 3, k: 2, step: 1, hide: ["answer"] }).includes("0.0625"));
});

test("every view and board size opens in another renderer, with no NaN in it", () => {
  for (const view of [
    "forward",
    "backward",
    "both",
    "lifetime",
    "tree",
    "brute-force",
    "memo",
    "bottom-up",
    "two-grids",
    "mistake",
    "predict",
  ]) {
    for (const size of [
      { n: 1, k: 0 },
      { n: 8, k: 10 },
      { n: 25, k: 30 },
    ]) {
      const svg = renderSvg({ view, ...size, step: 3, traceStep: 40, theme: "dark" });
      assert.doesNotMatch(svg, /NaN|inf/);
      assert.ok(waterIn(svg) < 0.5);
    }
  }
  const large = { n: 256, k: 3000, row: 128, column: 128, hide: "chart" };
  assert.ok(waterIn(renderSvg({ ...large, step: 3000 })) > waterIn(renderSvg({ ...large, step: 2 })) + 0.05);
});

test("a bad or unknown setting is refused", () => {
  assert.throws(() => renderSvg({ n: 0 }), { code: "out-of-range", field: "n" });
  assert.throws(() => renderSvg({ colour: "red" }), { code: "unknown-field", field: "colour" });
  assert.throws(() => renderSvg({ piece: "<script>" }), { field: "piece" });
});
