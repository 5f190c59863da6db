import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { dist } from "../../support/build.js";

export { dist };

/** Playwright's `test`, which also fails on any error that the page throws or logs. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});
export { expect };

export const isWater = ([red, , blue]) => blue - red > 60;
export const isSpill = ([red, , blue]) => red - blue > 70;

/** One `<knight-probability>` on a page. */
export class Widget {
  constructor(page, locator = page.locator("knight-probability").first()) {
    this.page = page;
    this.host = locator;
  }

  /** Opens a file of dist/, as from a download. */
  static async open(page, address) {
    await page.goto(new URL(address, dist).href);
    const widget = new Widget(page);
    await widget.ready();
    return widget;
  }

  ready() {
    return this.host.evaluate((element) => element.ready);
  }

  get(property) {
    return this.host.evaluate((element, name) => element[name], property);
  }

  set(settings) {
    return this.host.evaluate((element, values) => Object.assign(element, values).ready, settings);
  }

  part(name) {
    return this.host.locator(`[part~="${name}"]`);
  }

  button(name) {
    return this.host.getByRole("button", { name, exact: true });
  }

  async type(label, text) {
    const input = this.host.getByLabel(label, { exact: true });
    await input.click({ clickCount: 3 });
    await input.pressSequentially(text);
    await input.press("Enter");
  }

  /** Pastes into an input, by way of the real clipboard. */
  async paste(label, text) {
    await this.page.evaluate((value) => {
      const area = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
      area.style.position = "fixed";
      area.select();
      document.execCommand("copy");
      area.remove();
    }, text);
    await this.host.getByLabel(label, { exact: true }).press("ControlOrMeta+v");
  }

  /** A point of a square in the viewport. `down` and `across` run from 0 to 1. */
  async point(row, column, down = 0.5, across = 0.5) {
    const rect = await this.host.evaluate((element, at) => element.squareRect(...at).toJSON(), [row, column]);
    return [rect.x + rect.width * across, rect.y + rect.height * down];
  }

  async click(row, column) {
    await this.part("board").scrollIntoViewIfNeeded();
    await this.page.mouse.click(...(await this.point(row, column)));
  }

  async hover(row, column) {
    await this.page.mouse.move(...(await this.point(row, column)));
  }

  /** A screenshot, as a function from a point to its colour. */
  async screen() {
    const { width, data } = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    return ([x, y]) => {
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      return [...data.subarray(at, at + 3)];
    };
  }

  /** The width of the water through the middle of each square, as a share of the square's. */
  async puddles(rows, columns = rows) {
    const colourAt = await this.screen();
    const rects = await this.host.evaluate(
      (element, [height, width]) =>
        Array.from({ length: height * width }, (_, at) =>
          element.squareRect(Math.floor(at / width), at % width).toJSON(),
        ),
      [rows, columns],
    );
    return rects.map(({ x, y, width, height }) => {
      const wet = [];
      for (let across = x + 1; across < x + width - 1; across++)
        if (isWater(colourAt([across, y + height / 2]))) wet.push(across);
      return wet.length && (wet.at(-1) - wet[0] + 1) / width;
    });
  }
}
