// Runs the manual's JavaScript. In it, `expression; // value` is a claim, and is checked.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pkg } from "../support/build.js";
import init, { knightProbability, mistakes } from "../support/package.js";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

await init();

for (const [index, [, code]] of [...read("docs/javascript.md").matchAll(/^```js\n(.*?)^```/gms)].entries()) {
  test(`docs/javascript.md, example ${index + 1}`, async () => {
    const checked = code
      .replace('"knight-probability"', JSON.stringify(new URL("index.js", pkg)))
      .replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
    assert.match(checked, /assert\.deepEqual/);
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${checked}`)}`);
  });
}

test("the table of mistakes is what they give", () => {
  const rows = [...read("docs/diagnosis.md").matchAll(/^\| `([\w-]+)` \|.*\| \((.*)\) \| (\S+) \| (\S+) \|$/gm)];
  assert.equal(rows.length, 9);
  for (const [, id, input, wrong, right] of rows) {
    const [n, k, row, column] = input.split(",").map(Number);
    for (const [value, printed] of [
      [mistakes({ n, k, row, column })[id], wrong],
      [knightProbability(n, k, row, column), right],
    ]) {
      assert.ok(String(value) === printed || Math.abs(value / printed - 1) < 5e-5, `${id}: ${value} is not ${printed}`);
    }
  }
});

/** As GitHub names them: lower case, no punctuation, and hyphens for spaces. */
function anchorsOf(markdown) {
  return markdown.match(/(?<=^#+ ).*/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link between the pages leads somewhere", () => {
  for (const page of [
    "README.md",
    "CONTRIBUTING.md",
    ...readdirSync(new URL("docs", root))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ]) {
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = new URL(path, new URL(page, root));
      assert.ok(existsSync(target), `${page}: ${path}`);
      if (anchor) assert.ok(anchorsOf(readFileSync(target, "utf8")).includes(anchor), `${page}: #${anchor}`);
    }
  }
});

test("the manual has a row for every setting, event, part and custom property in the manifest", () => {
  const [declared] = JSON.parse(read(new URL("custom-elements.json", pkg))).modules[0].declarations;
  const sections = ["settings", "scripting", "styling"]
    .map((page) => read(`docs/${page}.md`))
    .join("")
    .split(/^#+ /m);
  for (const [heading, list] of Object.entries({
    "The element's settings": "attributes",
    Events: "events",
    Parts: "cssParts",
    "Custom properties": "cssProperties",
  })) {
    const firstCells = sections
      .find((text) => text.startsWith(`${heading}\n`))
      .match(/^\| `.*?` \|/gm)
      .join("");
    assert.deepEqual(
      new Set(firstCells.match(/(?<=`)[\w-]+(?=`)/g)),
      new Set(declared[list].map(({ name }) => name)),
      heading,
    );
  }
});
