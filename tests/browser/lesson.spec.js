// The page as a lesson: its figures, its cues, its bar and its first picture.

import { readFileSync } from "node:fs";
import { expectState, holdWasm } from "./support/host.js";
import { Widget, dist, expect, test } from "./support/widget.js";

const PAGE = new URL("index.html", dist).href;
const figure = (page, selector) => new Widget(page, page.locator(selector));
const SIZES = [
  [320, 640],
  [375, 667],
  [600, 900],
  [1280, 900],
];

test.use({ reducedMotion: "reduce" });

test("there are at most 135 controls, links and cues included", async ({ page }) => {
  await Widget.open(page, "index.html");
  const controls = page.locator(":is(button, input, select, textarea, summary, a[href], knight-cue):visible");
  expect(await controls.count()).toBeGreaterThan(50);
  expect(await controls.count()).toBeLessThanOrEqual(135);
});

test("each sibling's headline is the number in its text", async ({ page }) => {
  await Widget.open(page, "index.html");
  for (const [id, answer] of [
    [576, "46"],
    [935, "104"],
    [1269, "21"],
  ]) {
    const sibling = page.locator(`#sibling-${id}`);
    await sibling.getByRole("button").click();
    await expect(figure(page, "#counting").part("probability")).toHaveText(answer);
    await expect(sibling).toContainText(` ${answer} `);
  }
});

test("the int pitfall opens where the boards differ, and the dialer counts its jumps", async ({ page }) => {
  await Widget.open(page, "index.html");
  await page.getByRole("button", { name: "Counting paths in an int" }).click();
  await expect(figure(page, "#pitfall").part("legend")).toContainText("negative");
  await expect(page.locator("#sibling-935")).toContainText("n digits takes n − 1 jumps");
});

test("on a small phone every cue shows its figure's picture, without an error, and becomes the current one", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await Widget.open(page, "index.html");
  for (const cue of await page.locator("knight-cue").all()) {
    await cue.click();
    const target = figure(page, `#${await cue.getAttribute("for")}`);
    await target.ready();
    expect(await target.get("error")).toBeNull();
    await expect(target.part("board")).toBeInViewport({ ratio: 0.4 });
    await expect(cue).toHaveAttribute("aria-current", "true");
  }
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const layers = figure(page, "#layers");
  await page.getByText("the older layers fade").click();
  await expect(layers.button("Pause")).toBeVisible();
});

for (const anchor of [
  "problem",
  "insight",
  "approaches",
  "memo",
  "loops",
  "directions",
  "dry",
  "pattern",
  "card",
  "interview",
  "predict",
  "try",
  "wrong",
]) {
  test(`#${anchor} lands under the bar`, async ({ page }) => {
    await Widget.open(page, `index.html?n=5#${anchor}`);
    const { y } = await page.locator(`#${anchor}`).boundingBox();
    expect(y).toBeGreaterThanOrEqual(40);
    expect(y).toBeLessThan(80);
  });
}

test("the bar names the part being read, and leads to the others", async ({ page }) => {
  await Widget.open(page, "index.html");
  const bar = page.getByRole("navigation", { name: "The lesson" });
  await expect(bar.getByRole("link", { name: "Notes" })).toBeInViewport();
  await bar.locator("summary").click();
  await bar.getByRole("link", { name: "Pitfalls" }).click();
  await expect(bar.locator("summary")).toHaveText("Pitfalls");
  await expect(bar.getByRole("link", { name: "Playground" })).toBeHidden();
  await bar.getByRole("link", { name: "Notes" }).click();
  await expect(page.locator("#notes")).toBeInViewport();
});

test("Escape in the bar's menu gives the focus back to its button", async ({ page }) => {
  await Widget.open(page, "index.html");
  const summary = page.locator("#parts summary");
  await summary.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(page.locator("#parts-list")).toBeHidden();
  await expect(summary).toBeFocused();
});

test("one language serves every listing and the editor, and is remembered", async ({ page }) => {
  await Widget.open(page, "index.html");
  const listings = page.locator("[data-listing]");
  const languages = () => listings.evaluateAll((all) => all.map((element) => element.language));
  await expect(page.locator("#try-language")).toHaveValue("java");
  await listings.nth(1).getByLabel("Language").selectOption("Python");
  await expect(page.locator("#try-language")).toHaveValue("python");
  await page.reload();
  await expect.poll(languages).toEqual(Array(4).fill("python"));
  await page.locator("#try").scrollIntoViewIfNeeded();
  await page.locator("#try-language").selectOption("cpp");
  await expect.poll(languages).toEqual(Array(4).fill("cpp"));
  await expect(page.locator("#card-code")).toContainText("vector");
  await page.locator("#card-language").selectOption("rust");
  await expect(page.locator("#try-language")).toHaveValue("rust");
  await expect(page.locator("#rolling-change ins").first()).toContainText("let mut prev");
});

test("the playground's board and the top one are the same board", async ({ page }) => {
  const [top, twin] = [await Widget.open(page, "index.html?n=5&k=4"), figure(page, "#playground-board")];
  await twin.click(2, 1);
  await twin.type("size n", "12");
  await twin.part("scrubber").press("End");
  await expect(page).toHaveURL(/\?n=12&k=4&row=2&column=1&step=4$/);
  await twin.paste("moves k", "3 2 0 0");
  await expectState(top, { n: 3, k: 2 });
  await page.goBack();
  await expectState(twin, { n: 12, row: 2, step: 4 });
  await top.click(0, 3);
  await expectState(twin, { row: 0, column: 3 });
});

for (const [width, height] of SIZES) {
  test(`at ${width} px, nothing moves or overflows when the page comes alive`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.route("**/page.js", (route) => arrived.then(() => route.continue()));
    const release = await holdWasm(page);
    await page.goto(PAGE, { waitUntil: "commit" });
    await page.locator("footer").waitFor();
    const tops = () =>
      page.locator("h2").evaluateAll((all) => all.slice(0, 10).map((heading) => heading.getBoundingClientRect().top));
    const [before, start] = [await tops(), await page.locator("#first-picture svg:visible use").first().boundingBox()];
    arrive();
    await page.waitForFunction(() => customElements.get("knight-probability"));
    await expect(page.locator("#first-picture")).toBeVisible();
    await release();
    await expect(page.locator("#first-picture")).toHaveCount(0);
    expect(await tops()).toEqual(before);
    // The knight stands on its square, so its feet are near the middle.
    const [x, y] = await new Widget(page).point(3, 3);
    expect(Math.hypot(x - start.x - start.width / 2, y - start.y - start.height)).toBeLessThan(8);
    const overflows = await page
      .locator("knight-probability:visible")
      .evaluateAll((all) =>
        all
          .map((element) => element.shadowRoot.querySelector(".frame"))
          .map((frame) => frame.scrollHeight - frame.clientHeight),
      );
    expect(Math.max(...overflows)).toBeLessThanOrEqual(6);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

// A slow browser may paint between any two tags.
for (const [name, width, height] of [
  ["index.html", 375, 667],
  ["zh.html", 375, 667],
  ["index.html", 1280, 900],
]) {
  test(
    `at ${width} px, the first screen of ${name} keeps still while it is parsed`,
    { tag: "@slow" },
    async ({ page }) => {
      await page.setViewportSize({ width, height });
      const [head, body] = readFileSync(new URL(name, dist), "utf8").split('<section id="water"')[0].split("<body>");
      const movedBy = await page.evaluate(
        async (pieces) => {
          const [moved, observer] = [
            [],
            new PerformanceObserver((list) => moved.push(...list.getEntries().map(() => written))),
          ];
          let written;
          observer.observe({ type: "layout-shift" });
          for (written of pieces) {
            document.write(written);
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
          }
          return moved;
        },
        [`${head}<body>`, ...body.match(/<svg[^]*?<\/svg>|<[^>]*>|[^<]+/g).filter((piece) => piece.trim())],
      );
      await expect(page.locator("#problem h2")).toBeAttached();
      expect(movedBy).toEqual([]);
    },
  );
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the first picture and all the prose show", async ({ page }) => {
    await page.goto(PAGE);
    await expect(page.locator("#first-picture svg:visible")).toHaveCount(1);
    await expect(page.getByText("The puddle left is the answer")).toBeVisible();
    await expect(page.getByText("merge into 23 states")).toBeVisible();
  });
});
