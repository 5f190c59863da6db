import AxeBuilder from "@axe-core/playwright";
import { test as lenient } from "@playwright/test";
import { cases } from "../support/cases.js";
import { WITH_BODY, listing, overwriting } from "../support/listings.js";
import { chance } from "../support/oracle.js";
import { openEditor, openEditorIn, run, write } from "./support/learner.js";
import { Widget, expect, isSpill, isWater, test } from "./support/widget.js";

const PHONE = { width: 375, height: 667 };
const ENDLESS = WITH_BODY.javascript("while (k > 0) {}");
const codeOf = (file, name) => cases(file).find((one) => one.name === name).code;
const runningLine = (page) => page.locator(".cm-line.cm-runningLine");
const faultLines = (page) => page.locator(".cm-line.cm-faultLine");
const status = (page) => page.locator("#try-step-status");
const stepperOf = (page) => new Widget(page, page.locator("#try-trace"));

async function pressStep(page, code, input) {
  await write(page, code);
  await page.locator("#try-case").fill(input);
  await page.locator("#try-step").click();
}

/** Steps the code, and returns the stepper once it has this meaning. */
async function step(page, code, input, meaning = /./) {
  await pressStep(page, code, input);
  const stepper = stepperOf(page);
  await expect(stepper.host).toHaveAttribute("data-meaning", meaning, { timeout: 50_000 });
  await stepper.ready();
  return stepper;
}

for (const language of ["java", "python", "javascript", "cpp"]) {
  const tag = ["python", "cpp"].includes(language) ? "@slow" : [];
  test(
    `in ${language}, loops are water and a recursion is a path, and the editor follows`,
    { tag },
    async ({ page }) => {
      test.slow(language === "cpp");
      await openEditorIn(page, language);
      const stepper = await step(page, listing(language), "n = 5, k = 3, row = 1, column = 2", "forward");
      await expect(stepper.part("ending")).toHaveText(`It returns ${chance(5, 3, 1, 2).toFixed(5)}, which is right.`);
      await expect(stepper.button("First wrong value")).toBeHidden();
      await stepper.button("Next move").click();
      await stepper.ready();
      const colourAt = await stepper.screen();
      expect(isWater(colourAt(await stepper.point(1, 2, 0.35)))).toBe(true);
      expect(isWater(colourAt(await stepper.point(2, 1, 0.35)))).toBe(false);
      await expect(async () => {
        await stepper.button("Next write").click();
        await expect(runningLine(page)).toContainText("+=", { timeout: 200 });
      }).toPass();
      await expect(stepper.part("narration")).toContainText("0.125");
      await expect(stepper.part("line-code")).toHaveText((await runningLine(page).innerText()).trim());

      await step(page, listing(language, "memo"), "3 2 0 0", "backward");
      await stepper.button("Next move").click();
      await expect(stepper.part("stack")).toContainText(/p\(.*0, 0, 2/);
      await expect(faultLines(page)).toHaveCount(0);
    },
  );
}

test("TypeScript is stepped on its own lines, and axe finds nothing in the stepper", async ({ page }) => {
  await openEditorIn(page, "typescript");
  const typed = `type Grid = number[][];\n${overwriting("javascript").replace("(n, k,", "(n: number, k: number,")}`;
  await step(page, typed, "3 2 0 0", "forward");
  await expect(faultLines(page)).toContainText(["next[nr][nc] = cur[r][c] / 8"]);
  const { violations } = await new AxeBuilder({ page }).include("#try").analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].target])).toEqual([]);
});

test("it opens on the first wrong value, rings its square, and goes stale with an edit", async ({ page }) => {
  const editor = await openEditorIn(page, "javascript");
  const stepper = await step(page, overwriting("javascript"), "3 2 0 0", "forward");
  await expect(stepper.part("ending")).toContainText("but the answer is 0.06250");
  await expect(faultLines(page)).toContainText(["next[nr][nc] = cur[r][c] / 8"]);
  const [sentence, place] = [await stepper.part("narration").innerText(), await stepper.part("position").innerText()];
  // Both jumps back to the corner land on (0, 0) of the second board, whose left edge is ringed.
  const [colourAt, [, y], box] = [await stepper.screen(), await stepper.point(0, 0), await stepper.host.boundingBox()];
  const rightHalf = Array.from({ length: box.width / 2 }, (_, x) => colourAt([box.x + box.width / 2 + x, y]));
  expect(rightHalf.some(isSpill)).toBe(true);

  await page.keyboard.press("Home");
  await expect(stepper.part("position")).toHaveText(/^0 /);
  await stepper.button("First wrong value").click();
  await expect(stepper.part("position")).toHaveText(place);
  await expect(stepper.part("narration")).toHaveText(sentence);

  await editor.press("x");
  await expect(page.locator("#try-trace-stale")).toBeVisible();
  await stepper.button("Step back").click();
  await expect(runningLine(page).or(faultLines(page))).toHaveCount(0);
  await editor.press("ControlOrMeta+z");
  await expect(page.locator("#try-trace-stale")).toBeHidden();
  await expect(runningLine(page)).toHaveCount(1);
  await page.locator("#try-language").selectOption("java");
  await expect(stepper.host).toBeHidden();
  await expect(stepper.host).not.toHaveAttribute("data-meaning");
});

test("the verdict's own run can be had back after a Step on another input", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const result = await run(page, overwriting("javascript"), "wrong");
  const stepper = stepperOf(page);
  const input = await stepper.part("case").textContent();
  await expect(page.locator("#try-run")).toBeFocused();
  await step(page, overwriting("javascript"), "7 1 0 0");
  await result.getByRole("button", { name: "Step through it" }).click();
  await expect(stepper.part("case")).toHaveText(input);
  await expect(stepper.part("scrubber")).toBeFocused();
  await expect(stepper.part("narration")).toBeInViewport();
  await expect(runningLine(page)).toBeInViewport();
});

test("a mark lasts only as long as its run is shown, and what Run accepts has none", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const rounded = listing("javascript").replace(/return (cur.*\));/, "return Number($1.toFixed(5));");
  const stepper = await step(page, rounded, "8 4 0 0");
  await expect(stepper.part("ending")).not.toContainText("but the answer");
  await expect(stepper.button("First wrong value")).toBeHidden();
  await expect(faultLines(page)).toHaveCount(0);

  // With no edit in between, which would remove the mark by itself. One move overwrites nothing.
  const result = await run(page, overwriting("javascript"), "wrong");
  for (const [input, marks] of [
    ["3 2 0 0", 1],
    ["3 1 0 0", 0],
  ]) {
    await page.locator("#try-case").fill(input);
    await page.locator("#try-step").click();
    await expect(stepper.part("case")).toContainText(`n = 3, k = ${input[2]}`);
    await expect(faultLines(page)).toHaveCount(marks);
  }
  await result.getByRole("button", { name: "Step through it" }).click();
  await expect(faultLines(page)).toHaveCount(1);
});

test("the reading is said once, by the verdict or else by the stepper", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const reading = page.locator("#try").getByText("the chance of being on that square").filter({ visible: true });
  await step(page, overwriting("javascript"), "3 2 0 0");
  await expect(reading).toHaveText([/^Taking /]);
  await run(page, overwriting("javascript"), "wrong");
  await expect(reading).toHaveText([/^Taking /]);
});

test("a table wider than the board is read to its last cell, by pointer and by keyboard", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const stepper = await step(page, codeOf("everyday-slips.jsonl", "one-past-the-last-column"), "4 2 0 1");
  await stepper.hover(1, 3);
  await expect(stepper.part("legend")).toContainText("dp[1][3] is 0.125. next[1][3] is 0.");
  await page.mouse.move(0, 0);
  await stepper.host.getByRole("application").focus();
  for (const key of ["ArrowDown", "ArrowRight"]) for (let times = 0; times < 6; times++) await page.keyboard.press(key);
  await expect(stepper.part("legend")).toHaveText("next[3][4] is NaN.");
});

test("packed keys are listed with their values, and the one just written is in sight", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const stepper = await step(page, listing("javascript", "memo"), "8 6 0 0", "backward");
  await page.keyboard.press("End");
  for (let back = 0; back < 10 && !(await stepper.part("entry").and(stepper.part("changed")).count()); back++) {
    await page.keyboard.press("ArrowLeft");
    await stepper.ready();
  }
  const written = stepper.part("entries").locator('[part~="changed"]');
  await expect(written).toContainText(`memo[${6 * 8 * 8}] = ${chance(8, 6, 0, 0).toFixed(6).slice(0, -1)}`);
  await stepper.part("entries").evaluate((list) => list.scrollIntoView({ block: "center" }));
  await expect(written).toBeInViewport({ ratio: 0.9 });
});

test("Stop, an edit and a second Step during the analysis each leave the page right", async ({ page }) => {
  const editor = await openEditorIn(page, "javascript");
  const [stop, stepper] = [page.locator("#try-stop"), stepperOf(page)];
  // The analysis goes on from timers, so while they are held it waits after its first slice.
  await page.evaluate(() => {
    const start = window.setTimeout;
    window.setTimeout = (callback, delay) =>
      window.held && !delay && document.querySelector("#try-step-status").textContent.includes("Reading the run")
        ? window.held.push(callback)
        : start(callback, delay);
  });
  const release = () =>
    page.evaluate(() => {
      const { held } = window;
      window.held = undefined;
      held.forEach((callback) => callback());
    });
  async function holdAnalysis() {
    await page.evaluate(() => (window.held = []));
    await pressStep(page, overwriting("javascript"), "8 30 0 0");
    await expect(status(page)).toContainText("Reading the run");
  }

  await holdAnalysis();
  await stop.click();
  await release();
  await expect(status(page)).toHaveText("Stopped.");
  await expect(stop).toBeHidden();
  await expect(stepper.host).toBeHidden();

  await holdAnalysis();
  await editor.press("x");
  await release();
  await expect(page.locator("#try-trace-stale")).toBeVisible();
  await expect(runningLine(page).or(faultLines(page))).toHaveCount(0);

  await holdAnalysis();
  await pressStep(page, listing("javascript"), "3 1 0 0");
  await release();
  await expect(stepper.part("ending")).toHaveText("It returns 0.25000, which is right.");
  await expect(stop).toBeHidden();
  await expect(faultLines(page)).toHaveCount(0);
});

test("the keyboard alone steps, plays and reads a square, and only the editor scrolls", async ({ page }) => {
  await openEditorIn(page, "javascript");
  await write(page, listing("javascript").replace("return cur", `${"\n".repeat(80)}return cur`));
  await page.locator("#try-case").pressSequentially("3 1 0 0\n");
  const stepper = stepperOf(page);
  await expect(stepper.part("scrubber")).toBeFocused();
  const scrolled = await page.evaluate(() => scrollY);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(stepper.part("position")).toHaveText(/^1 /);
  await page.keyboard.press("Space");
  await expect(stepper.part("position")).not.toHaveText(/^1 /);
  await page.keyboard.press("End");
  await expect(runningLine(page)).toContainText("return cur");
  await expect(runningLine(page)).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await stepper.host.getByRole("application").press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(stepper.part("narration")).toContainText("cur[2][1] is 0.125.");
});

test("a test case may be the judge's text, and a bad one says why and leaves the stepper open", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const stepper = await step(page, listing("javascript"), "n =\n4\nk =\n1\nrow =\n2\ncolumn =\n3");
  await expect(stepper.part("case")).toHaveText("n = 4, k = 1, row = 2, column = 3");
  for (const [input, message] of [
    ["3 2 0", /3 numbers/],
    ["3 2 5 0", /row is 5/],
    ["26 2 0 0", /n up to 25.*n is 26/],
  ]) {
    await page.locator("#try-case").fill(input);
    await page.locator("#try-step").click();
    await expect(status(page)).toContainText(message);
    await expect(stepper.host).toBeVisible();
  }
  await page.locator("#try-language").selectOption("rust");
  await expect(status(page)).toBeEmpty();
  await page.locator("#try-step").click();
  await expect(status(page)).toContainText("Rust cannot be stepped through");
});

// Chromium logs the learner's own errors, so this does not use the test that forbids any.
lenient("code that does not compile, throws or never ends shows its line", async ({ page }) => {
  await openEditorIn(page, "javascript");
  await pressStep(page, WITH_BODY.javascript("return 1 +;"), "");
  await expect(status(page)).toContainText(/does not compile.*Line 3/);
  await expect(page.locator(".cm-line:has(.cm-lintRange-error)")).toContainText("return 1 +;");

  const stepper = await step(page, WITH_BODY.javascript("const a = null;\n  return a.b;"), "", "none");
  await expect(stepper.part("ending")).toContainText("TypeError");
  await expect(runningLine(page)).toContainText("return a.b;");

  await step(page, ENDLESS, "3 2 0 0");
  await expect(stepper.part("ending")).toContainText("still in the loop on line 3");
});

test("a run past the cap shows what there is, and offers a smaller input", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const stepper = await step(page, listing("javascript"), "25 100 24 0");
  await expect(stepper.part("ending")).toContainText("too long to record");
  await stepper.button("Try n = 5, k = 3, row = 4, column = 0").dblclick();
  await expect(stepper.part("ending")).toContainText(`${chance(5, 3, 4, 0).toFixed(5)}, which is right`);
});

test("Run, Step, Stop and a change of language each end what was under way", async ({ page }) => {
  await openEditorIn(page, "javascript");
  const [stop, result, stepper] = [page.locator("#try-stop"), page.locator("#try-result"), stepperOf(page)];
  await write(page, ENDLESS);
  await page.locator("#try-run").click();
  await page.locator("#try-case").fill("3 0 0 0");
  await page.locator("#try-step").dblclick();
  await expect(stepper.part("ending")).toContainText("It returns no number");
  await expect(result).toHaveText("Stopped.");
  await expect(stop).toBeHidden();

  // A loop outside the function keeps the sandbox from answering for some seconds.
  const stalled = `for (;;);\n${listing("javascript")}`;
  await run(page, listing("javascript"), "accepted");
  await pressStep(page, stalled, "");
  await stop.click();
  await expect(status(page)).toHaveText("Stopped.");
  await expect(result).toHaveAttribute("data-verdict", "accepted");

  await page.locator("#try-step").click();
  await expect(stop).toBeVisible();
  await run(page, listing("javascript"), "accepted");
  await expect(status(page)).toBeEmpty();

  await pressStep(page, stalled, "");
  await page.locator("#try-language").selectOption("java");
  await expect(stop).toBeHidden();
  await expect(status(page)).toBeEmpty();
});

for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px no control moves, and no line is cut off`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const editor = await openEditorIn(page, "typescript");
    expect(await page.locator(".cm-scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await page.locator("#try-language").selectOption("javascript");
    await write(page, ENDLESS);
    const places = (controls) =>
      controls.evaluateAll((all) => all.map((control) => [control.offsetLeft, control.offsetTop]));
    const before = await places(page.locator("#try-code .toolbar > *"));
    await page.locator("#try-run").click();
    expect(await places(page.locator("#try-code .toolbar > *"))).toEqual(before);
    await page.locator("#try-stop").dblclick();
    await expect(editor).toContainText("while (k > 0) {}");

    const stepper = await step(page, listing("javascript", "memo"), "5 3 1 2");
    const next = await stepper.button("Next write").boundingBox();
    for (let writes = 0; writes < 5; writes++) {
      await stepper.button("Next write").click();
      expect(await stepper.button("Next write").boundingBox()).toEqual(next);
    }
    for (const part of ["board", "controls", "narration"]) await expect(stepper.part(part)).toBeInViewport();
    await expect(viewport === PHONE ? stepper.part("line") : runningLine(page)).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });
}

test("on a phone, a long line with no spaces neither widens the page nor moves the buttons", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openEditorIn(page, "javascript");
  const name = "chance".repeat(15);
  const body = `function ${name}(k){const ${name}s=new Map([[1e6,k]]);return(${"k+".repeat(60)}1)}\nreturn ${name}(k);`;
  const stepper = await step(page, WITH_BODY.javascript(body), "3 0 0 0");
  const [forward, last] = [stepper.button("Step forward"), await stepper.part("scrubber").getAttribute("max")];
  const place = await forward.boundingBox();
  for (let steps = 0; steps < Number(last); steps++) {
    await forward.click();
    await stepper.ready();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await forward.boundingBox()).toEqual(place);
  }
  await expect(stepper.part("narration")).toContainText("returns 1");
});

test("on a phone, the result of Run comes into view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openEditorIn(page, "javascript");
  const result = await run(page, overwriting("javascript"), "wrong");
  await expect(result.locator("p").first()).toBeInViewport({ ratio: 1 });
});

test("a draft that Start over replaced can be had back after a reload", async ({ page }) => {
  const editor = await openEditor(page);
  const restore = page.getByRole("button", { name: "Bring back my earlier draft" });
  await write(page, "// mine");
  await expect(restore).toBeHidden();
  await page.locator("#try-reset").dblclick();
  await openEditor(page);
  await expect(editor).toContainText("class Solution");
  await write(page, "// newer");
  await restore.dblclick();
  await expect(editor).toHaveText("// mine");
  await restore.click();
  await expect(editor).toHaveText("// newer");
});

test("the editor closes brackets and toggles comments in every language, and keeps its text size", async ({ page }) => {
  const editor = await openEditor(page);
  for (const language of ["java", "python", "javascript", "typescript", "cpp", "rust"]) {
    await page.locator("#try-language").selectOption(language);
    await write(page, "f");
    await editor.pressSequentially("([1");
    await editor.press("ControlOrMeta+/");
    await expect(editor).toHaveText(`${language === "python" ? "#" : "//"} f([1])`);
    await editor.press("ControlOrMeta+/");
    await expect(editor).toHaveText("f([1])");
  }
  await page.locator("#try-size").selectOption("20px");
  await expect(editor).toHaveCSS("font-size", "20px");
  await expect(await openEditor(page)).toHaveCSS("font-size", "20px");
});

test("the stepper speaks Chinese", async ({ page }) => {
  await openEditor(page, "zh.html?k=10");
  const stepper = await step(page, overwriting("java"), "3 2 0 0");
  await expect(stepper.button("第一个错误值")).toBeVisible();
  for (const part of ["ending", "legend", "narration"]) await expect(stepper.part(part)).toHaveText(/\p{Script=Han}/u);
});
