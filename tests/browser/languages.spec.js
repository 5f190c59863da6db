// `lang` and `strings`.

import { readFileSync } from "node:fs";
import { THREE_ENGLISH_WORDS, wordsOn } from "./support/english.js";
import { embed, expectState, holdWasm, host, visit, SCRIPT } from "./support/host.js";
import { openEditor, run } from "./support/learner.js";
import { Widget, expect, test } from "./support/widget.js";

const CHINESE = /\p{Script=Han}/u;
const catalogue = (tag) => JSON.parse(readFileSync(new URL(`../../locales/${tag}.json`, import.meta.url), "utf8"));
const exported = (board, format) =>
  board.host.evaluate(async (element, name) => (await element.export(name)).text(), format);

function recordCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.painted.push(text);
    fillText.call(this, text, ...rest);
  };
}

for (const view of [
  "forward",
  "backward",
  "both",
  "tree",
  "lifetime",
  "brute-force",
  "memo",
  "bottom-up",
  "two-grids",
  "mistake",
  "predict",
]) {
  test(
    `in Chinese, ${view} has no English sentence, on screen, for a screen reader or in its image`,
    { tag: "@slow" },
    async ({ page }) => {
      await page.addInitScript(recordCanvasText);
      const board = await host(page, embed(`lang="zh-CN" view="${view}" n="4" k="3" simulate`));
      const words = [];
      for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowDown", "End", "Enter"]) {
        await board.host.getByRole("application").press(key);
        await board.ready();
        words.push(...(await wordsOn(page)));
      }
      words.push(...(await page.evaluate(() => window.painted)));
      // A listing is code, and stays as it is.
      const image = (await exported(board, "svg")).replace(/<text[^>]*monospace[^>]*>[^<]*/g, "");
      expect(image).toMatch(CHINESE);
      words.push(...image.match(/(?<=>)[^<]+(?=<)/g));
      await board.type("边长 n", "-1");
      await expect(board.part("error")).toHaveText(CHINESE);
      expect([...words, await board.get("error")].filter((text) => THREE_ENGLISH_WORDS.test(text))).toEqual([]);
    },
  );
}

test("each element speaks its nearest lang, through shadow roots, and follows a change", async ({ page }) => {
  const english = await host(
    page,
    `${embed('k="x"')}<div lang="zh-TW"><template shadowrootmode="open">${embed('k="x"')}</template></div>`,
  );
  const chinese = new Widget(page, page.locator("knight-probability").nth(1));
  await expect(chinese.part("error")).toHaveText(CHINESE);
  expect([await english.get("error"), await chinese.get("error")].map((text) => CHINESE.test(text))).toEqual([
    false,
    true,
  ]);
  await page.evaluate(() => {
    document.documentElement.lang = "zh";
    document.querySelector("div[lang]").lang = "fr";
  });
  await expect(english.part("error")).toHaveText(CHINESE);
  await expect(chinese.part("error")).toHaveText(THREE_ENGLISH_WORDS);
  await expect(chinese.part("frame")).toHaveAttribute("lang", "en");
});

test("an element that is in no page has its language too, and so has the iframe", async ({ page }) => {
  await host(page);
  const said = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("knight-probability"), { lang: "zh", n: 0 });
    return [element.error, await element.export("svg").catch((error) => error.message)];
  });
  for (const text of said) expect(text).toMatch(CHINESE);
  await expect((await Widget.open(page, "embed.html?n=3&k=2&lang=zh")).button("播放")).toBeVisible();
});

test("strings go over the language's, stay text, reach images, and can be taken away", async ({ page }) => {
  const release = await holdWasm(page);
  const board = await visit(
    page,
    `${embed('lang="fr" n="3" k="2"')}${embed()}<script>document.querySelector("knight-probability").strings = { "control.play": "Lire" }</script>${SCRIPT}`,
  );
  await release();
  await expect(board.button("Lire")).toBeVisible();
  await expect(board.button("Restart")).toBeVisible();
  await expect(board.part("frame")).toHaveAttribute("lang", "fr");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toHaveCount(1);
  await board.set({ strings: { frame: { answer: "<b>Après {moves} coups {oops}" } } });
  await expect(board.part("readout")).toContainText("<b>Après 2 coups {oops}");
  expect(await exported(board, "svg")).toContain("&lt;b&gt;Après 2 coups");
  await board.set({ strings: catalogue("zh") });
  for (const strings of ["zh", { "control.play": 3 }, []])
    await expect(board.set({ strings })).rejects.toThrow(/strings/);
  await expect(board.button("播放")).toBeVisible();
  await board.set({ strings: null });
  await expect(board.button("Play")).toBeVisible();
  await expectState(board, { strings: null, answer: 0.0625 });
});

test("the Chinese lesson's compile errors, findings and snippets are in Chinese", async ({ page }) => {
  await openEditor(page, "zh.html");
  const solution = (body) =>
    `class Solution { public double knightProbability(int n, int k, int r, int c) { ${body} } }`;
  for (const [body, verdict] of [
    ["return x;", "error"],
    ["return 1;", "wrong"],
  ]) {
    await expect(await run(page, solution(body), verdict)).toContainText(CHINESE);
    expect((await wordsOn(page)).filter((text) => THREE_ENGLISH_WORDS.test(text))).toEqual([]);
  }
  await page.locator("#share > summary").click();
  await expect(page.locator("#share-script")).toHaveValue(/ lang="zh"/);
  await expect(page.locator("#share-iframe")).toHaveValue(/&amp;lang=zh"/);
  await expect(page.locator("#share-lite")).toBeHidden();
});
