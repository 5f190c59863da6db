// The longest stall of the page's thread while the largest trace is received, analysed, opened and scrubbed.

import { listing } from "../tests/support/listings.js";

const [loop, recursion] = ["two-grids", "memo"].map((approach) => listing("javascript", approach));

/**
 * The cap is 300,000 events. A run that reaches it is not searched for a fault, so the wrong ones end just short of
 * it, and go wrong only on their last move, which leaves the whole trace to search.
 */
export const LARGEST_TRACES = [
  { name: "right loop", code: loop, input: "8 80 0 0", ending: "too long" },
  { name: "right recursion", code: recursion, input: "8 80 0 0", ending: "too long" },
  {
    name: "wrong loop",
    code: loop.replace("cur[r][c] / 8", "cur[r][c] / (step < k ? 8 : 1e-9)"),
    input: "8 53 0 0",
    ending: "but the answer is",
  },
  {
    name: "wrong recursion",
    code: recursion.replace("return total / 8", "return total / (left < k ? 8 : 1e-9)"),
    input: "8 60 0 0",
    ending: "but the answer is",
  },
];

/** In the page: the longest wait of a timer that is always due, until the stepper is drawn and while it is scrubbed. */
async function timeStalls() {
  const stepper = document.querySelector("#try-trace");
  const longestDuring = async (act) => {
    let [last, longest] = [performance.now(), 0];
    const tick = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick);
    await act();
    clearInterval(timer);
    tick();
    return longest;
  };
  const drawn = async () => {
    await stepper.ready;
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  };
  const opening = await longestDuring(async () => {
    document.querySelector("#try-step").click();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(stepper, { attributeFilter: ["data-meaning"] });
    });
    await drawn();
  });
  const scrubber = stepper.shadowRoot.querySelector('[part="scrubber"]');
  const scrubbing = await longestDuring(async () => {
    for (let stop = 50; stop >= 0; stop--) {
      scrubber.value = Math.floor((Number(scrubber.max) * stop) / 50);
      scrubber.dispatchEvent(new Event("input", { bubbles: true }));
      await drawn();
    }
  });
  return { opening, scrubbing };
}

/** Milliseconds for one of `LARGEST_TRACES`, on a fresh page. */
export async function longestStalls(browser, dist, { name, code, input, ending }) {
  const page = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 1280, height: 900 } });
  await page.goto(new URL("index.html?k=1#try", dist).href);
  await page.locator(".cm-content").waitFor();
  await page.locator("#try-language").selectOption("javascript");
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await page.locator("#try-case").fill(input);
  const stalls = await page.evaluate(timeStalls);
  const said = await page.locator('#try-trace [part="ending"]').textContent();
  await page.close();
  if (!said.includes(ending)) throw new Error(`The ${name} is not the trace that was meant: ${said}`);
  return stalls;
}
