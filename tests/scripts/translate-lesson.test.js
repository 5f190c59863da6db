// The lesson's translation, and what the build does with one that does not fit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { translate } from "../../scripts/lib/translate-lesson.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const CHINESE = JSON.parse(read("locales/lesson/zh.json"));

const PAGE = '<p>Pour <code>cur</code> on <a href="#a">the <em>start</em></a>.</p>';
const UNIT = "Pour <1/> on <2>the <3>start</3></2>.";
const TABLE = { [UNIT]: "在<2><3>起点</3>上</2>倒 <1/>。" };

const bodyOf = (html, table) => /<body>(.*)<\/body>/s.exec(translate(`<body>${html}`, "zh-Hans", table))[1];
const naming = (fault, unit) => (error) => error.message.includes(`${fault}: "${unit}"`);

test("a translation moves the markup without repeating it", () => {
  assert.equal(bodyOf(PAGE, TABLE), '<p>在<a href="#a"><em>起点</em>上</a>倒 <code>cur</code>。</p>');
});

test("a translation is text, never markup", () => {
  assert.equal(bodyOf("<p>Less</p>", { Less: "<b> & 少" }), "<p>&lt;b&gt; &amp; 少</p>");
});

test("attributes, options and noscript are translated, and an option keeps its value", () => {
  const html =
    '<label>theme <select title="Pick"><option>dark</option></select></label><noscript><p>No script</p></noscript>';
  assert.equal(
    bodyOf(html, { "theme <1/>": "主题 <1/>", Pick: "选择", dark: "深色", "No script": "没有脚本" }),
    '<label>主题 <select title="选择"><option value="dark">深色</option></select></label><noscript><p>没有脚本</p></noscript>',
  );
});

test("an element can stay as it is, or show in one language alone", () => {
  assert.equal(
    bodyOf(
      '<a translate="no" data-only-in="en">中文</a><a translate="no" data-only-in="zh-Hans" hidden>English</a>',
      {},
    ),
    '<a translate="no" data-only-in="en" hidden="">中文</a><a translate="no" data-only-in="zh-Hans">English</a>',
  );
});

test("a missing, empty or unused unit is named", () => {
  assert.throws(() => bodyOf(PAGE, {}), naming("missing", UNIT));
  assert.throws(() => bodyOf(PAGE, { [UNIT]: " " }), naming("missing", UNIT));
  assert.throws(() => bodyOf(PAGE, { ...TABLE, Gone: "没了" }), naming("unused", "Gone"));
});

for (const [fault, translation] of Object.entries({
  lost: "<2><3>起点</3></2>",
  repeated: "<1/><1/><2><3>起点</3></2>",
  invented: "<1/><2><3>起点</3></2><4/>",
  "left open": "<1/><2><3>起点</3>",
  crossed: "<1/><2><3>起点</2></3>",
  "moved out of its parent": "<1/><2>在</2><3>起点</3>",
})) {
  test(`a unit with a placeholder ${fault} is named`, () => {
    assert.throws(() => bodyOf(PAGE, { [UNIT]: translation }), naming("placeholders differ", UNIT));
  });
}

test("the Chinese table fits the lesson with the parts that it takes in", () => {
  const page = read("index.html").replace(/<link data-trunk [^>]*"([^"]*\.html)"[^>]*>/g, (_, path) => read(path));
  assert.match(translate(page, "zh-Hans", CHINESE), /<html lang="zh-Hans">/);
});

test("each Chinese unit has the numbers of its English", () => {
  const numbersIn = (unit) =>
    (unit.replace(/<\/?\d+\/?>/g, " ").match(/\p{N}+(?:(?:[.,/×+]|e-)\p{N}+)*%?/gu) ?? []).sort();
  for (const [english, chinese] of Object.entries(CHINESE))
    assert.deepEqual(numbersIn(chinese), numbersIn(english), english);
});
