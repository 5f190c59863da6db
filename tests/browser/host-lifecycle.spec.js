import { chance } from "../support/oracle.js";
import { SCRIPT, embed, expectState, frames, host, visit, waterShare } from "./support/host.js";
import { Widget, expect, test } from "./support/widget.js";

test("properties set before the upgrade take effect, and the setters still work", async ({ page }) => {
  const early = '<script>Object.assign(document.querySelector("knight-probability"), { n: 3, k: 2 })</script>';
  const board = await visit(page, embed('k="9"') + early + SCRIPT);
  await expect(board.part("answer")).toHaveText("0.06250");
  await board.set({ k: 1 });
  await expect(board.part("answer")).toHaveText("0.25000");
});

test("the reader's state survives a move, a second mount and a move to another document", async ({ page }) => {
  const board = await host(
    page,
    `${embed('n="5" k="4" row="1"')}<div></div><iframe width="700" height="700"></iframe>`,
  );
  await board.click(2, 3);
  await board.button("Step forward").click();
  const state = { row: 2, column: 3, step: 1, answer: chance(5, 4, 2, 3) };
  await board.host.evaluate((element) => document.querySelector("div").append(element));
  await expectState(board, state);
  await board.host.evaluate(async (element) => {
    element.remove();
    await element.ready;
    document.body.prepend(element);
  });
  await expectState(board, state);
  await board.host.evaluate((element) => window.frames[0].document.body.append(element));
  const adopted = new Widget(page, page.frameLocator("iframe").locator("knight-probability"));
  await expectState(adopted, state);
  await expect(adopted.part("frame")).toHaveCSS("display", "flex");
  await adopted.button("Step forward").click();
  await expectState(adopted, { step: 2 });
});

const CAUSES = {
  change: (board) => board.click(1, 1),
  settingschange: (board) => board.set({ k: 7 }),
  stepchange: (board) => board.button("Step forward").click(),
  play: (board) => board.button("Play").click(),
  pause: (board) => board.button("Play").dblclick(),
  problemerror: (board) => board.set({ n: -1 }),
};

for (const [type, cause] of Object.entries(CAUSES)) {
  test(`every member, and remove(), works inside ${type}`, async ({ page }) => {
    const board = await host(page);
    const handled = await board.host.evaluateHandle(
      (element, name) => ({
        result: new Promise((resolve) => {
          element.addEventListener(
            name,
            () => {
              const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(element)));
              for (const [member, { get, set }] of members) {
                const value = get && element[member];
                if (set) element[member] = value;
              }
              element.play();
              element.pause();
              element.setAttribute("n", "3");
              Object.assign(element, { k: 2, row: 0, column: 0 });
              const hasRect = element.squareRect(0, 0) instanceof DOMRect;
              element.remove();
              resolve(element.ready.then(() => [element, hasRect]));
            },
            { once: true },
          );
        }),
      }),
      type,
    );
    await cause(board);
    const hasRect = await handled.evaluate(async ({ result }) => {
      const [element, found] = await result;
      document.body.append(element);
      return found;
    });
    expect(hasRect).toBe(true);
    await expectState(board, { answer: 0.0625, error: null });
  });
}

test("no value of any setting throws or stops an element, connected or not", async ({ page }) => {
  const board = await host(page);
  const failures = await board.host.evaluate(async (connected) => {
    const circular = [];
    circular.push(circular);
    const values = [
      "",
      " ",
      "-1",
      "1e999",
      "٣",
      "💧x💧",
      "\ud800",
      "%",
      "0x0",
      "9,9 9,9",
      "5-2",
      "9".repeat(400),
      "-2147483648,0",
      NaN,
      Infinity,
      -0,
      2.5,
      2 ** 32,
      1n,
      true,
      Symbol(),
      {},
      Object.create(null),
      [],
      [[]],
      [1n],
      circular,
      () => 0,
      { toString: () => String(connected.k) },
    ];
    const names = [...connected.constructor.observedAttributes, "query"];
    const found = [];
    for (const element of [connected, document.createElement("knight-probability")]) {
      for (const name of names) {
        for (const [index, value] of values.entries()) {
          element.query = "n=3&k=2";
          element[name] = value;
          await element.ready;
          void element[name];
          if (/cannot be shown/.test(element.error)) return [name, index, element.error];
        }
      }
    }
    return found;
  });
  expect(failures).toEqual([]);
  await board.set({ query: "n=3&k=2" });
  await expectState(board, { answer: 0.0625 });
});

test("a failed widget says so, and the others go on", async ({ page }) => {
  const broken = await host(page, embed('hide="inputs"', "<p>Fallback</p>") + embed('n="3" k="2"'));
  const other = new Widget(page, page.locator("knight-probability").last());
  // An exception from inside a drawing call unwinds through the wasm as a trap does.
  await broken.part("board").evaluate((canvas) => {
    canvas.getContext("2d").clearRect = () => {
      throw new Error("out of memory");
    };
  });
  await broken.set({ step: 1 });
  await expect(broken.part("error")).toContainText("stopped on an error (out of memory)");
  await expect(page.getByText("Fallback")).toBeVisible();
  await broken.set({ step: 2 });
  await other.button("Step forward").click();
  await expect(other.part("probability")).toHaveText("0.25000");
  await expect.poll(() => waterShare(other)).toBeGreaterThan(0.01);
});

test("1,000 mounts and removals leave memory, nodes and listeners flat", { tag: "@slow" }, async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Real, args) => (window.wasm = new Real(...args)),
    });
  });
  await host(page);
  const devtools = await page.context().newCDPSession(page);
  const usageAfter = async (mounts) => {
    await page.evaluate(async (count) => {
      for (let mount = 0; mount < count; mount++) {
        const element = Object.assign(document.createElement("knight-probability"), { n: 25, k: 20, autoplay: true });
        await document.body.appendChild(element).ready;
        element.remove();
        if (mount % 50 === 0) await new Promise(requestAnimationFrame);
      }
    }, mounts);
    await frames(page);
    for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return {
      usedSize,
      nodes,
      jsEventListeners,
      wasm: await page.evaluate(() => window.wasm.exports.memory.buffer.byteLength),
    };
  };
  const { usedSize: heapBefore, ...before } = await usageAfter(100);
  const { usedSize: heapAfter, ...after } = await usageAfter(1000);
  expect(after).toEqual(before);
  // Compiled code grows a little. One leaked element is several kilobytes.
  expect((heapAfter - heapBefore) / 1000).toBeLessThan(300);
});

test("a widget still draws after another has grown the shared memory", async ({ page }) => {
  const board = await host(page, embed('n="200" k="9" row="99" column="99" step="9"') + embed());
  const before = await waterShare(board);
  await new Widget(page, page.locator("knight-probability").last()).set({ n: 256, k: 500 });
  await board.set({ step: 0 });
  await board.set({ step: 9 });
  expect([before > 0, await waterShare(board)]).toEqual([true, before]);
});
