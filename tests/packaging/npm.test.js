import { chromium } from "@playwright/test";
import { build } from "esbuild";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { Widget } from "../browser/support/widget.js";
import { skipWithout } from "../support/skip.js";
import { root, run, scratch, write } from "./support.js";

const project = scratch();
write(project, { "package.json": '{ "private": true, "type": "module" }' });
const tarball = run(project, "npm", ["pack", "--silent", join(root, "pkg")]);
run(project, "npm", ["install", "--offline", "--no-audit", `./${tarball}`]);

test("it solves in Node, where importing the element is harmless", () => {
  write(project, {
    "solve.js": `
      import "knight-probability/element";
      import init, { knightProbability, spread } from "knight-probability";
      await init();
      console.log(knightProbability(3, 2, 0, 0), ...Array.from(spread({ n: 3, k: 2, row: 0, column: 0 }), (step) => step.onBoard));`,
  });
  assert.equal(run(project, "node", ["solve.js"], { NO_COLOR: "1" }), "0.0625 1 0.25 0.0625");
});

test("its types accept what works and refuse what does not", () => {
  write(project, {
    "typed.ts": `
      import "knight-probability/element";
      import init, { spread } from "knight-probability";
      await init();
      for (const step of spread({ n: 3, k: 2, row: 0, column: 0 })) step.mass satisfies Float64Array;
      const board = document.createElement("knight-probability");
      board.k = 3;
      board.k = "3";
      board.k = null;
      board.range = undefined;
      board.hide = "answer inputs";
      board.query = null;
      board.k satisfies number;
      board.query satisfies string;
      board.addEventListener("problemerror", (event) => event.detail.field satisfies string);
      // @ts-expect-error
      board.k = true;
      // @ts-expect-error
      board.answer = 1;
      // @ts-expect-error
      spread({ n: 3 });`,
  });
  for (const module of ["nodenext", "preserve"]) {
    const options = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    assert.equal(run(project, join(root, "node_modules/.bin/tsc"), [...options, "typed.ts"]), "");
  }
});

test("it draws in a bundled page", { skip: skipWithout("chromium", launchOptions.executablePath) }, async (t) => {
  write(project, {
    "app.js": 'import "knight-probability/element";',
    "index.html": '<!doctype html><script src="bundle.js"></script><knight-probability n="3" k="2"></knight-probability>',
  });
  await build({ absWorkingDir: project, entryPoints: ["app.js"], outfile: "bundle.js", bundle: true, minify: true });
  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());
  const board = await Widget.open(await browser.newPage(), pathToFileURL(join(project, "index.html")).href);
  assert.equal(await board.part("answer").textContent(), "0.06250");
  assert.deepEqual((await board.beads(3)).map((width) => width > 0.5), [true, ...Array(8).fill(false)]);
});
