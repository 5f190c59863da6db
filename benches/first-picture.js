// How soon the lesson shows a picture on a slow phone, and whether it then moves.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const EMBED = `<!doctype html><meta name="viewport" content="width=device-width">
  <script src="knight-probability.js"></script><knight-probability n="8" k="10"></knight-probability>`;

function watch() {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: "layout-shift",
  });
  const nextFrame = () => new Promise(requestAnimationFrame);
  const when = async (holds) => {
    while (!holds()) await nextFrame();
    // The start of the next frame, by when this one has been painted.
    await nextFrame();
    return performance.now();
  };
  const board = () => document.querySelector("knight-probability");
  const isLive = () => board()?.shadowRoot?.querySelector("canvas") && !document.querySelector("#first-picture");
  window.pictured = when(() => document.querySelector("#first-picture") && document.querySelector("#parts"));
  window.alive = when(isLive).then(() => board().ready.then(() => performance.now()));
}

/** Milliseconds to the live board of "index.html" or "embed.html", the layout shift up to then, and the lesson's first picture. */
export async function firstPicture(browser, dist, path) {
  const names = ["index.html", "page.js", "knight-probability.js", "practice.js", "editor.js"];
  const files = new Map(names.map((name) => [`/${name}`, gzipSync(readFileSync(new URL(name, dist)))]));
  files.set("/embed.html", gzipSync(EMBED));
  const server = createServer(({ url }, response) => {
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response
      .writeHead(files.has(url) ? 200 : 404, { "content-type": type, "content-encoding": "gzip" })
      .end(files.get(url));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch);
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  const result = await page.evaluate(async () => ({
    alive: await window.alive,
    pictured: await Promise.race([window.pictured, undefined]),
    shift: window.shift,
  }));
  await page.close();
  server.close();
  return result;
}
