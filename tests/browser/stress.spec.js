// A random reader and a random script share one element. STRESS_SEED, STRESS_RUNS and STRESS_STEPS
// give other and longer runs.

import { embed, frames, host } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

const FIRST_SEED = Number(process.env.STRESS_SEED ?? 688);
const RUNS = Number(process.env.STRESS_RUNS ?? 2);
const STEPS = Number(process.env.STRESS_STEPS ?? 120);

const VALUES = {
  n: [1, 2, 3, 5, 8, 25, 26, 90, 256],
  board: [[4, 3], [1, 9], "60x7", null],
  k: [0, 1, 2, 5, 10, 100, 101, 1500],
  row: [0, 1, 2],
  column: [0, 1, 2],
  piece: ["knight", "king", "orthogonal", "0,0", "0,1 8,-8 -1,0", null],
  holes: ["1,2", "2,1 1,2 2,2", [], null],
  goals: ["0,2", "0,1 2,0", null, null],
  weights: ["1 2 3 4 5 6 7 100", null, null, null],
  quantity: ["reached", null, null],
  step: [0, 1, 4, 99, 10_000],
  traceStep: [0, 7, 2500, 200_000],
  autoplay: [true, false],
  loop: [true, false],
  range: ["0-1", "2-5", null],
  speed: [0.1, 1, 3, 60],
  scale: ["fit", "absolute", "log"],
  camera: ["auto", "tilted", "flat"],
  highlight: ["0,0", [2, 1], null, null],
  gathered: [true, false],
  walkers: [1, 30, 1000],
  theme: ["auto", "light", "dark"],
  view: [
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
  ],
  mistake: ["equal-paths", null],
  language: ["java", "python", "cpp", "javascript", "rust"],
  simulate: [true, false],
  seed: [0, 7],
  tool: ["start", "holes"],
  hide: ["answer", "code chart", "controls inputs", null, null, null],
};
const BAD_VALUES = [-1, 2.5, "", "x", 1e99, NaN, {}];
const KEYS = [
  "Tab",
  "Shift+Tab",
  "Enter",
  "Space",
  "Escape",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "PageUp",
  "PageDown",
  "Home",
  "End",
  "Backspace",
  "1",
  "4",
];

/** Park and Miller's generator. */
function dice(seed) {
  let state = (seed * 7919 + 1) % 2_147_483_647;
  const share = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return { share, pick: (items) => items[Math.floor(share() * items.length)] };
}

/** Leaves full screen first, since a window that fills the screen cannot be resized. */
async function resize(page, size) {
  await expect(async () => {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(size);
  }).toPass({ timeout: 15_000 });
}

/** The things that can happen to `element`, a handle that outlives its removal. */
function happenings(page, element, { share, pick }) {
  const write = (name, value) =>
    element.evaluate(
      (element, [name, value, isAttribute]) => {
        if (isAttribute && value !== null) element.setAttribute(name.replace("Step", "-step"), value);
        else element[name] = value;
      },
      [name, value, share() < 0.3],
    );
  const pointIn = (selector) =>
    element.evaluate(
      (element, [selector, which, across, down]) => {
        const shown = [...element.shadowRoot.querySelectorAll(selector)].filter((part) => part.checkVisibility());
        const part = shown[Math.floor(which * shown.length)];
        part?.scrollIntoView({ block: "nearest" });
        const rect = part?.getBoundingClientRect();
        return rect ? [rect.x + across * rect.width, rect.y + down * rect.height] : [0, 0];
      },
      [selector, share(), share(), share()],
    );
  const click = async (selector) => page.mouse.click(...(await pointIn(selector)));
  return {
    setting() {
      const name = pick(Object.keys(VALUES));
      return write(name, pick(share() < 0.1 ? BAD_VALUES : VALUES[name]));
    },
    size: () => ((name) => write(name, pick(VALUES[name])))(pick(["n", "k"])),
    view: () => write("view", pick(VALUES.view)),
    button: () => click("[data-command]"),
    square: () => click("canvas"),
    hover: async () => page.mouse.move(...(await pointIn("canvas"))),
    async scrub() {
      await page.mouse.move(...(await pointIn("[part=scrubber]")));
      await page.mouse.down();
      await page.mouse.move(...(await pointIn("[part=scrubber]")), { steps: 3 });
      await page.mouse.up();
    },
    async type() {
      await click("input:not([type=range])");
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(pick(["0", "3", "12", "1/8", "-", "4x3"]));
    },
    async keys() {
      if (share() < 0.5) await click("canvas");
      for (let count = 0; count < 4; count++) await page.keyboard.press(pick(KEYS));
    },
    resize: () => resize(page, { width: pick([120, 320, 700, 1280, 2000]), height: pick([200, 640, 900]) }),
    async remove() {
      await element.evaluate((element) => element.remove());
      if (share() < 0.5) await this.setting();
      await element.evaluate((element) => document.body.prepend(element));
    },
    move: () => element.evaluate((element) => document.body.prepend(element)),
    play: () => element.evaluate((element) => element.play()),
    wait: () => (share() < 0.5 ? frames(page, 3) : element.evaluate((element) => element.ready)),
  };
}

/** Listeners that the browser runs in the middle of the element's own work, and that call back in. */
function callBackIn(element) {
  let turn = 0;
  const calls = [
    () => [element.step, element.answer, element.query],
    () => element.squareRect(0, 0),
    () => (element.speed = 1 + (turn % 3)),
    () => element.pause(),
    () => (element.view = turn % 2 ? "forward" : "memo"),
    () => element.ready,
  ];
  const listener = () => window.isCallingBack && calls[turn++ % 16]?.();
  window.isCallingBack = true;
  for (const type of ["focusin", "focusout", "keydown", "keyup"]) {
    for (const target of [document, element.shadowRoot]) target.addEventListener(type, listener, true);
  }
}

/** Ends the pointing, the playing and any error, as a reader would. None of those is a setting. */
async function comeToRest(page, widget) {
  await page.evaluate(() => (window.isCallingBack = false));
  await resize(page, { width: 1280, height: 900 });
  await page.getByRole("heading").click();
  await widget.set({ autoplay: false, hide: null });
  if (await widget.get("error")) await widget.host.getByRole("button", { name: /^Go on with/ }).click();
  await widget.host.evaluate((element) => (element.pause(), element.ready));
  // A step clears a notice about the last action.
  await widget.part("previous").click();
  await page.getByRole("heading").click();
  await widget.ready();
}

const outcome = async (widget) => ({
  error: await widget.get("error"),
  answer: await widget.get("answer"),
  probability: await widget.get("probability"),
  readout: await widget.part("readout").textContent(),
  narration: await widget.part("narration").textContent(),
  legend: await widget.part("legend").textContent(),
});

for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
  test(`${STEPS} random happenings from seed ${seed} end where a fresh element starts`, async ({ page }) => {
    test.setTimeout(60_000 + 500 * STEPS);
    const widget = await host(page, `${embed()}<h1>Elsewhere</h1>`);
    const [random, element] = [dice(seed), await widget.host.elementHandle()];
    await element.evaluate(callBackIn);
    const possible = happenings(page, element, random);
    const names = [...Object.keys(possible), "setting", "setting", "button", "button"];
    for (let step = 0; step < STEPS; step++) {
      const name = random.pick(names);
      await possible[name]();
      // A failed element replaces its frame with a message.
      await expect(widget.part("board"), `after ${name}, step ${step}`).toBeAttached();
    }
    await comeToRest(page, widget);

    await element.evaluate((used, names) => {
      const fresh = document.createElement("knight-probability");
      for (const name of names) fresh[name] = used[name];
      if (fresh.n) fresh.board = null;
      document.body.append(fresh);
    }, Object.keys(VALUES));
    const fresh = new Widget(page, page.locator("knight-probability").last());
    await fresh.ready();
    const expected = await outcome(fresh);
    expect(expected).toMatchObject({ error: null, answer: expect.any(Number) });
    expect(await outcome(widget)).toEqual(expected);
  });
}

/** What the reader can type in each box, good and bad. Every good value fits every other. */
const BOXES = {
  k: { good: ["2", "12"], bad: ["1o", "-1"], find: (_, board) => board.host.getByLabel("moves k") },
  row: { good: ["0", "1"], bad: ["99", "x"], find: (_, board) => board.host.getByLabel("row", { exact: true }) },
  board: { good: ["4x3", "6x9"], bad: ["4x", "300x2"], find: (page) => page.locator("#board-sides") },
  holes: { good: ["3,2", "2,2 3,1"], bad: ["3", "a,b"], find: (page) => page.locator("#board-holes") },
  piece: { good: ["0,1 1,0", "1,1"], bad: ["0,1 0,1", "9,9"], find: (page) => page.locator("#piece-jumps") },
};

for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
  test(`the page's drawers, driven through errors from seed ${seed}, keep all that was typed`, async ({ page }) => {
    const typed = { board: "5x4", k: "3", row: "1", piece: "0,1 0,-1", holes: "2,1" };
    const board = await Widget.open(page, `index.html?${new URLSearchParams(typed)}`);
    for (const drawer of await page.locator("details.drawer > summary").all()) await drawer.click();
    const { share, pick } = dice(seed);
    const enter = async (name, text) => {
      const box = BOXES[name].find(page, board);
      await box.fill("");
      await box.pressSequentially((typed[name] = text));
      await box.press(pick(["Enter", "Tab"]));
    };
    const wrong = () => Object.keys(BOXES).filter((name) => BOXES[name].bad.includes(typed[name]));
    for (let step = 0; step < STEPS / 4; step++) {
      const name = pick(Object.keys(BOXES));
      // A resize mends a start that is off the board, which this model does not.
      if (name === "board" && typed.row === "99") continue;
      await enter(name, pick(BOXES[name][share() < 0.4 ? "bad" : "good"]));
      if (share() < 0.2) await page.locator("#simulate").click();
      await expect(page.locator("#share-blocked")).toBeVisible({ visible: wrong().length > 0 });
      await expect(page.locator("#exact-answer")).toContainText(wrong().length ? "shows an error" : "paths stay");
    }
    for (const name of wrong()) await enter(name, BOXES[name].good[0]);
    const settings = Object.fromEntries(new URLSearchParams(await board.get("query")));
    expect(settings).toMatchObject(typed);
    await expect(page.locator("#variant-message")).toBeEmpty();
  });
}
