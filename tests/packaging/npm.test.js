import { chromium } from "@playwright/test";
import { build } from "esbuild";
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { Widget } from "../browser/support/widget.js";
import { skipWithout } from "../support/skip.js";
import { root, run, scratch, write } from "./support.js";

function installed(source) {
  const project = scratch();
  write(project, { "package.json": '{ "private": true, "type": "module" }' });
  // Sharing the checkout's compiled dependencies spares minutes. The crate itself is built again.
  run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--allow-git=all", source(project)], {
    CARGO_TARGET_DIR: join(root, "target"),
  });
  return project;
}

/** The files as they are now, committed or not, in a repository of their own. */
function repository() {
  const folder = scratch();
  const files = run(root, "git", ["ls-files", "--cached", "--others", "--exclude-standard"]).split("\n");
  for (const file of files.filter((name) => existsSync(join(root, name)))) cpSync(join(root, file), join(folder, file));
  for (const command of ["init", "add .", "-c user.name=Test -c user.email=test@example.org commit -m Copy"])
    run(folder, "git", command.split(" "));
  return folder;
}

const PROJECTS = {
  "an archive": installed((project) => `./${run(project, "npm", ["pack", "--silent", join(root, "pkg")])}`),
  "a git URL": installed(() => `git+${pathToFileURL(repository())}`),
};

for (const [source, project] of Object.entries(PROJECTS)) {
  test(`from ${source}, it solves in Node, where importing the element is harmless`, () => {
    write(project, {
      "solve.js": `
        import "knight-probability/element";
        import init, { knightProbability, spread } from "knight-probability";
        await init();
        console.log(knightProbability(3, 2, 0, 0), ...Array.from(spread({ n: 3, k: 2, row: 0, column: 0 }), (step) => step.onBoard));`,
    });
    assert.equal(run(project, "node", ["solve.js"], { NO_COLOR: "1" }), "0.0625 1 0.25 0.0625");
  });

  test(`from ${source}, the command draws`, () => {
    run(project, "npx", ["--no-install", "knight-probability", "render", "--n", "3", "--output", "pour.png"]);
    assert.equal(readFileSync(join(project, "pour.png")).readUInt32BE(16), 1600);
  });

  test(
    `from ${source}, it draws in a bundled page`,
    { skip: skipWithout("chromium", launchOptions.executablePath) },
    async (t) => {
      write(project, {
        "app.js": 'import "knight-probability/element";',
        "index.html":
          '<!doctype html><script src="bundle.js"></script><knight-probability n="3" k="2"></knight-probability>',
      });
      await build({
        absWorkingDir: project,
        entryPoints: ["app.js"],
        outfile: "bundle.js",
        bundle: true,
        minify: true,
      });
      const browser = await chromium.launch(launchOptions);
      t.after(() => browser.close());
      const board = await Widget.open(await browser.newPage(), pathToFileURL(join(project, "index.html")).href);
      assert.equal(await board.part("answer").textContent(), "0.06250");
      assert.deepEqual(
        (await board.puddles(3)).map((width) => width > 0.5),
        [true, ...Array(8).fill(false)],
      );
    },
  );
}

const project = PROJECTS["an archive"];

test("a bundle of the solver alone leaves the renderer out", async () => {
  const sizeOf = async (name) => {
    const stdin = { contents: `export { ${name} } from "knight-probability";`, resolveDir: project };
    return (await build({ stdin, bundle: true, format: "esm", write: false })).outputFiles[0].contents.length;
  };
  const renderer = readFileSync(join(root, "pkg/render.js")).length;
  assert.ok((await sizeOf("knightProbability, renderSvg")) - (await sizeOf("knightProbability")) > 0.9 * renderer);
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

test("React's JSX knows both tags", () => {
  symlinkSync(join(root, "node_modules/@types"), join(project, "node_modules/@types"), "dir");
  write(project, {
    "view.tsx": `
      import "knight-probability/element";
      export const good = (
        <knight-probability n={3} holes="1,1" hide={["inputs"]} traceStep={2} lock onanswered={(event) => event.detail.correct satisfies boolean}>
          <knight-cue for="a" set="step=1">one</knight-cue>
        </knight-probability>
      );
      // @ts-expect-error
      export const bad = <knight-probability k={true} />;`,
  });
  const options = [
    "--noEmit",
    "--strict",
    "--target",
    "es2022",
    "--module",
    "preserve",
    "--jsx",
    "react-jsx",
    "--types",
    "react",
  ];
  assert.equal(run(project, join(root, "node_modules/.bin/tsc"), [...options, "view.tsx"]), "");
});
