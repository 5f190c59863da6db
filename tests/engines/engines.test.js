// The embed in Firefox and WebKit, through WebDriver. WebKit needs a display: run under xvfb-run.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { By, Key, until } from "selenium-webdriver";
import sirv from "sirv";
import { WITH_BODY, listing, overwriting } from "../support/listings.js";
import { chance } from "../support/oracle.js";
import { engines, skips } from "./drivers.js";

async function serve(listener) {
  const started = createServer(listener).listen(0, "127.0.0.1");
  await once(started, "listening");
  after(() => started.close());
  return started;
}

const server = await serve(sirv(fileURLToPath(new URL("../../dist", import.meta.url))));
const tutorial = await serve((_, response) =>
  response.setHeader("content-type", "text/html").end(`<!doctype html>
    <script src="http://127.0.0.1:${server.address().port}/knight-practice.js"></script>
    <knight-practice case="4 2 0 1"><pre data-language="java">${overwriting("java").replaceAll("<", "&lt;")}</pre></knight-practice>`),
);

function waterShare(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((red, at) => at % 4 === 0 && data[at + 2] - red > 60).length / (data.length / 4);
}

async function openDraft(driver, address, language, text) {
  const records = Object.entries({ language, [`draft:${language}`]: text });
  await driver.executeScript(
    (all) =>
      all.forEach(([key, value]) =>
        localStorage.setItem(`knight-probability:${key}`, JSON.stringify({ version: 1, text: value, kept: [] })),
      ),
    records,
  );
  await driver.executeScript(() => (window.isLeaving = true));
  // A new address, so that no earlier scroll position is restored.
  await driver.get(`${address}&seed=${text.length}#try`);
  // Firefox's `get` can return while the old page is still there.
  const hasEditor = () => !window.isLeaving && document.querySelector(".cm-editor") !== null;
  await driver.wait(() => driver.executeScript(hasEditor).catch(() => false), 20_000, "no editor");
}

/** Presses Run, and gives the verdict's text. */
async function run(driver) {
  await driver.findElement(By.id("try-run")).sendKeys(Key.ENTER);
  return (await driver.wait(until.elementLocated(By.css("#try-result[data-verdict]")), 90_000)).getText();
}

for (const [name, start] of Object.entries(engines)) {
  const options = { timeout: 120_000, skip: skips[name] };

  test(`${name} loads, takes a click, scrubs and gives the right answer`, options, async (t) => {
    const driver = await start(t);
    await driver.manage().window().setRect({ width: 1000, height: 1000 });
    for (const page of ["embed.html", "index.html"]) {
      await driver.get(`http://127.0.0.1:${server.address().port}/${page}?n=8&k=10&row=0&column=0`);
      const host = await driver.findElement(By.css("knight-probability"));
      const part = (wanted) =>
        driver.executeScript((element, id) => element.shadowRoot.querySelector(`[part="${id}"]`), host, wanted);
      const shows = (wanted, value) =>
        driver.wait(
          async () => (await (await part(wanted))?.getText()) === value.toFixed(5),
          20_000,
          `${page}: ${wanted} is not ${value}`,
        );
      const box = (element) => driver.executeScript((found) => found.getBoundingClientRect().toJSON(), element);
      const within = ({ x, y, width, height }, across) => ({
        x: Math.round(x + width * across),
        y: Math.round(y + height / 2),
      });
      await shows("answer", chance(8, 10, 0, 0));

      const square = await driver.executeScript((element) => element.squareRect(4, 2).toJSON(), host);
      await driver.actions().move(within(square, 0.5)).press().release().perform();
      await shows("answer", chance(8, 10, 4, 2));

      const scrubber = await box(await part("scrubber"));
      await driver
        .actions()
        .move(within(scrubber, 0.02))
        .press()
        .move(within(scrubber, 0.3))
        .move(within(scrubber, 0.6))
        .release()
        .perform();
      await shows("probability", chance(8, 6, 4, 2));

      const answer = await driver.executeScript((element) => element.ready.then(() => element.answer), host);
      assert.ok(Math.abs(answer - chance(8, 10, 4, 2)) < 1e-12, `${page}: the answer is ${answer}`);
      assert.ok((await driver.executeScript(waterShare, await part("board"))) > 0.005, `${page}: no water is drawn`);
    }
  });

  test(`${name} runs a learner's code in the sandbox, and exports a GIF`, options, async (t) => {
    const driver = await start(t);
    const address = `http://127.0.0.1:${server.address().port}/index.html?n=3&k=1`;
    await driver.get(address);
    let opened;
    for (const [language, text, verdict] of [
      ["javascript", listing("javascript"), /inputs pass/],
      ["javascript", WITH_BODY.javascript("return 1 +;"), /does not compile.*Line 3/s],
      ["javascript", WITH_BODY.javascript("while (true) {}"), /Stopped after/],
      ["java", listing("java", "memo"), /inputs pass/],
      ["java", overwriting("java"), /Wrong answer/],
      ["java", WITH_BODY.java("return (new int[n])[n];"), /Line 3.*ArrayIndexOutOfBounds/s],
      ["python", listing("python", "memo"), /inputs pass/],
      ["python", WITH_BODY.python("return [][n]"), /Line 3.*IndexError/s],
    ]) {
      // A new page would start the language's runtime again.
      if (language === opened)
        await driver.executeScript((code) => (document.querySelector("knight-practice").code = code), text);
      else await openDraft(driver, address, (opened = language), text);
      assert.match(await run(driver), verdict);
    }
    const header = () =>
      document
        .querySelector("#board")
        .export("gif")
        .then((gif) => gif.slice(0, 6).text());
    assert.equal(await driver.executeScript(header), "GIF89a");
  });

  test(`${name} runs and steps code in a box from another origin`, options, async (t) => {
    const driver = await start(t);
    await driver.get(`http://127.0.0.1:${tutorial.address().port}/`);
    const frameOf = (box) => box.ready.then(() => box.shadowRoot.querySelector("iframe"));
    await driver.switchTo().frame(await driver.executeScript(frameOf, driver.findElement(By.css("knight-practice"))));
    await driver.findElement(By.id("try-step")).sendKeys(Key.ENTER);
    await driver.wait(until.elementLocated(By.css('#try-trace[data-meaning="forward"]')), 60_000);
    assert.match(await run(driver), /Wrong answer/);
    assert.match(await driver.findElement(By.css("#try-result [data-line]")).getText(), /\] = /);
  });

  test(`${name} compiles and runs C++`, { ...options, timeout: 240_000 }, async (t) => {
    const driver = await start(t);
    const address = `http://127.0.0.1:${server.address().port}/index.html?n=3&k=1`;
    await driver.get(address);
    await openDraft(driver, address, "cpp", listing("cpp"));
    assert.match(await run(driver), /inputs pass/);
    // Typed, since a new page would start the compiler again.
    for (const [body, verdict] of [
      ["return vector<double>(n)[n];", /Line 1.*out of bounds/s],
      ["return knightProbability(n, k, row, column) / 8;", /too deep.*Line 1.*Stack overflow/s],
    ]) {
      const editor = await driver.findElement(By.css(".cm-content"));
      await editor.sendKeys(Key.chord(Key.CONTROL, "a"));
      await editor.sendKeys(WITH_BODY.cpp(body).replace(/\s+/g, " "));
      assert.match(await run(driver), verdict);
    }
  });
}
